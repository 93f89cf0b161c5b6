/**
 * Makes one self-contained GLB of a model and its side files. Only buffers, buffer views and images are rewritten,
 * and every index stays as it was, so that extensions which nobody here knows still hold.
 */
import { Denial, quote } from '@wingyard/game';
import { insidePath } from '../zip/file-names.ts';
import { joinGlb, paddingAfter } from './glb.ts';
import { damaged, type Gltf, MESHOPT_NAMES, type Model, meshoptOf, viewBytes } from './gltf.ts';
import { listNames } from './model-file.ts';
import { fitTextures } from './textures.ts';
import { checkUploadBytes, type UploadLimits } from './upload-limits.ts';
import type { ModelSource } from './upload-source.ts';
import { isDataUri, pathsOf, readDataUri } from './uri.ts';

const PACKED_SUBJECT = 'As one GLB, the model';

export async function packModel(
  json: Gltf,
  binary: Uint8Array | undefined,
  source: ModelSource,
  limits: UploadLimits,
): Promise<Uint8Array> {
  const files = readUris(json, source);
  const buffers = (json.buffers ?? []).map(({ uri }, index) => {
    if (uri !== undefined) return files.get(uri);
    return index === 0 ? binary : undefined;
  });
  const model = { json, buffers };
  embedImages(model, files);
  const views = (json.bufferViews ?? []).map((_, index) => viewBytes(model, index));
  await fitTextures(json, views, limits);
  const glb = joinGlb(json, layOut(json, views, limits));
  checkUploadBytes(PACKED_SUBJECT, glb.length, limits);
  return glb;
}

/** The bytes behind each URI. */
function readUris(json: Gltf, source: ModelSource): Map<string, Uint8Array> {
  const holders = [...(json.buffers ?? []).filter((buffer) => !isFallback(buffer)), ...(json.images ?? [])];
  const files = new Map<string, Uint8Array>();
  const missing: string[] = [];
  for (const uri of new Set(holders.flatMap((holder) => holder.uri ?? []))) {
    const bytes = isDataUri(uri) ? readDataUri(uri) : readSideFile(uri, source);
    if (bytes) files.set(uri, bytes);
    else missing.push(pathsOf(uri)[0] ?? uri);
  }
  if (missing.length === 0) return files;
  const outside = missing.find((path) => insidePath(path) === null);
  if (outside !== undefined) {
    const advice = 'Upload that file with it, or export it as one GLB.';
    throw new Denial('invalid', `The model needs ${quote(outside)}, a path that leaves its folder. ${advice}`);
  }
  throw new Denial('invalid', `The model is missing ${listNames(missing)}. Pick its files together, or zip them.`);
}

function readSideFile(uri: string, source: ModelSource): Uint8Array | undefined {
  for (const path of pathsOf(uri)) {
    const bytes = source.sideFile(path);
    if (bytes) return bytes;
  }
  return undefined;
}

/** An uncompressed copy, for viewers without meshopt. It is never read. */
function isFallback(buffer: Record<string, unknown>): boolean {
  const extensions = buffer.extensions as Record<string, { fallback?: boolean } | undefined> | undefined;
  return MESHOPT_NAMES.some((name) => extensions?.[name]?.fallback);
}

function embedImages({ json, buffers }: Model, files: Map<string, Uint8Array>): void {
  const viewOf = new Map<Uint8Array, number>();
  for (const [index, image] of (json.images ?? []).entries()) {
    const bytes = image.uri === undefined ? undefined : files.get(image.uri);
    delete image.uri;
    if (image.bufferView !== undefined) continue;
    if (!bytes) throw damaged(`image ${index} has no data`);
    json.bufferViews ??= [];
    if (!viewOf.has(bytes)) {
      viewOf.set(bytes, json.bufferViews.length);
      json.bufferViews.push({ buffer: buffers.push(bytes) - 1, byteLength: bytes.length });
    }
    image.bufferView = viewOf.get(bytes);
  }
}

/** Puts the views one after another in buffer 0. Those that meshopt compresses unpack into an empty buffer 1. */
function layOut(json: Gltf, views: Uint8Array[], limits: UploadLimits): Uint8Array {
  const padded = (length: number) => length + paddingAfter(length);
  const totalBytes = views.reduce((sum, bytes) => sum + padded(bytes.length), 0);
  checkUploadBytes(PACKED_SUBJECT, totalBytes, limits);
  const binary = new Uint8Array(totalBytes);
  let storedEnd = 0;
  let unpackedEnd = 0;
  for (const [index, view] of (json.bufferViews ?? []).entries()) {
    const bytes = views[index] as Uint8Array;
    const compressed = meshoptOf(view);
    Object.assign(compressed ?? view, { buffer: 0, byteOffset: storedEnd, byteLength: bytes.length });
    binary.set(bytes, storedEnd);
    storedEnd += padded(bytes.length);
    if (!compressed) continue;
    Object.assign(view, { buffer: 1, byteOffset: unpackedEnd });
    unpackedEnd += padded(view.byteLength);
  }
  json.buffers = [{ byteLength: totalBytes }];
  const meshopt = MESHOPT_NAMES.find((name) => json.bufferViews?.some((view) => view.extensions?.[name]));
  if (meshopt) {
    json.buffers.push({ byteLength: unpackedEnd, extensions: { [meshopt]: { fallback: true } } });
    json.extensionsUsed = [...new Set([...(json.extensionsUsed ?? []), meshopt])];
    json.extensionsRequired = [...new Set([...(json.extensionsRequired ?? []), meshopt])];
  }
  return binary;
}
