/** The files of an upload as a model and its side files. All of it stays in memory. */
import { Denial, quote } from '@wingyard/game';
import { baseName, folderOf, foldName, insidePath, isClutter } from '../zip/file-names.ts';
import { isZip, readZip } from '../zip/read-zip.ts';
import { findModel, type UploadFile } from './model-file.ts';
import { MODEL_LIMITS, type UploadLimits } from './upload-limits.ts';

/** A zip often holds more than its model needs, such as previews and other formats. */
const UNPACKED_BYTES_AN_UPLOAD_BYTE = 4;

export interface ModelSource {
  model: Uint8Array;
  /** `path` is relative to the model, with forward slashes. Undefined if there is no such file. */
  sideFile(path: string): Uint8Array | undefined;
}

export async function uploadSource(given: UploadFile[], limits: UploadLimits): Promise<ModelSource> {
  const files = await unzipped(given, limits.maxUploadBytes * UNPACKED_BYTES_AN_UPLOAD_BYTE);
  const model = findModel(files);
  const others = files.filter((file) => file !== model);
  const byBaseName = new Map<string, UploadFile[]>();
  for (const file of others) {
    const key = foldName(baseName(file.name));
    byBaseName.set(key, [...(byBaseName.get(key) ?? []), file]);
  }
  const takenFor = new Map<UploadFile, string>();

  function sideFile(path: string): Uint8Array | undefined {
    const wanted = insidePath(folderOf(model.name) + path) ?? path;
    const [file, ...rivals] = bestMatches(byBaseName.get(foldName(baseName(path))) ?? [], wanted);
    if (!file) return undefined;
    const taken = takenFor.get(file) ?? foldName(wanted);
    if (taken !== foldName(wanted) || rivals.some(({ bytes }) => Buffer.compare(bytes, file.bytes) !== 0)) {
      const name = quote(baseName(path));
      throw new Denial('invalid', `More than one file is named ${name}. Upload a zip with the model's own folders.`);
    }
    takenFor.set(file, taken);
    return file.bytes;
  }
  return { model: model.bytes, sideFile };
}

/** Files that were picked together have lost their folders, so that the name alone has to do. */
function bestMatches(namesakes: UploadFile[], path: string): UploadFile[] {
  const closestFirst = [
    (name: string) => name === path,
    (name: string) => foldName(name) === foldName(path),
    (name: string) => baseName(name) === baseName(path),
  ];
  const matches = closestFirst.map((test) => namesakes.filter(({ name }) => test(name)));
  return matches.find((found) => found.length > 0) ?? namesakes;
}

async function unzipped(given: UploadFile[], maxUnpackedBytes: number): Promise<UploadFile[]> {
  const loose = given.filter(({ bytes }) => !isZip(bytes));
  const [zipped, second] = given.filter(({ bytes }) => isZip(bytes));
  if (second) throw new Denial('invalid', 'The upload holds several zips. Upload one at a time.');
  const files = loose.map(({ name, bytes }) => ({ name: insidePath(name) ?? baseName(name), bytes }));
  if (zipped) {
    const zip = await readZip(zipped.bytes, { maxUnpackedBytes, maxEntries: MODEL_LIMITS.files });
    try {
      for (const { name, read } of zip.entries) files.push({ name, bytes: await read() });
    } finally {
      zip.close();
    }
  }
  return files.filter(({ name }) => !isClutter(name));
}
