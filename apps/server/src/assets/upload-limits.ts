export interface UploadLimits {
  /** Of the files as sent, of a zip once unpacked, and of the stored GLB. */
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

export const BYTES_A_MEGABYTE = 1_000_000;

/** What a file may declare. A few bytes can declare far more than a server or a phone could hold. */
export const MODEL_LIMITS = Object.freeze({
  files: 1000,
  nodes: 20_000,
  nodeDepth: 256,
  instances: 100_000,
  /** Each is a draw call. */
  drawnParts: 20_000,
  /** Of all accessors together, once decoded; and likewise of all compressed buffer views. */
  decodedBytes: 256 * BYTES_A_MEGABYTE,
  images: 256,
  /** Of all textures together, once scaled down: 64 of 2,048 px. */
  texturePixels: 64 * 2048 * 2048,
});

export function megabytes(bytes: number): string {
  return `${Math.ceil((bytes / BYTES_A_MEGABYTE) * 100) / 100} MB`;
}

export function counted(count: number): string {
  return count.toLocaleString('en-US');
}
