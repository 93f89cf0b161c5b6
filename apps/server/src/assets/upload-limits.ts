import { Denial } from '@wingyard/game';

export interface UploadLimits {
  /** Of the files as sent, and of the stored GLB. */
  maxUploadBytes: number;
  /** Drawn in the default scene, instances counted. */
  maxTriangles: number;
  /** Larger textures are scaled down to this on their longer side. */
  textureSizePx: number;
  /** Larger textures are refused. */
  maxTexturePx: number;
}

export const DEFAULT_UPLOAD_LIMITS: Readonly<UploadLimits> = Object.freeze({
  maxUploadBytes: 25_000_000,
  maxTriangles: 500_000,
  textureSizePx: 2048,
  maxTexturePx: 16_384,
});

const BYTES_A_MEGABYTE = 1_000_000;

/** What a file may declare. A few bytes can declare far more than a server or a phone could hold. */
export const MODEL_LIMITS = Object.freeze({
  files: 1000,
  nodes: 20_000,
  nodeDepth: 256,
  jsonDepth: 256,
  instances: 100_000,
  accessors: 100_000,
  /** Each is a draw call. */
  drawnParts: 20_000,
  /** Of all accessors together, once decoded; and likewise of all compressed buffer views. */
  decodedBytes: 256 * BYTES_A_MEGABYTE,
  images: 256,
  /** Of all textures together, once scaled down: 64 of 2,048 px. */
  texturePixels: 64 * 2048 * 2048,
});

/** `subject` and `unit` make a sentence, as in "The model has" 3 "nodes". */
export function checkCount(subject: string, count: number, limit: number, unit: string): void {
  if (count <= limit) return;
  const [found, allowed] = [count, limit].map((value) => value.toLocaleString('en-US'));
  throw new Denial('limit', `${subject} ${found} ${unit}, and the limit is ${allowed} ${unit}.`);
}

export function checkBytes(subject: string, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  // Rounded up, so that it never reads the same as the limit.
  const found = Math.ceil((bytes * 100) / BYTES_A_MEGABYTE) / 100;
  throw new Denial('limit', `${subject} ${found} MB, and the limit is ${limit / BYTES_A_MEGABYTE} MB.`);
}

export function checkUploadBytes(subject: string, bytes: number, { maxUploadBytes }: UploadLimits): void {
  checkBytes(`${subject} is`, bytes, maxUploadBytes);
}
