/** A model on disk, for the command line alone. Its side files come only from inside its own folder. */
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { Denial, quote } from '@wingyard/game';
import { baseName, foldName, insidePath } from '../zip/file-names.ts';
import { isZip } from '../zip/read-zip.ts';
import { findModel } from './model-file.ts';
import { checkUploadBytes, type UploadLimits } from './upload-limits.ts';
import { type ModelSource, uploadSource } from './upload-source.ts';

export async function diskSource(path: string, limits: UploadLimits): Promise<ModelSource> {
  let totalBytes = 0;
  const alreadyRead = new Map<string, Uint8Array>();
  function read(file: string): Uint8Array {
    const known = alreadyRead.get(file);
    if (known) return known;
    const stats = statSync(file);
    if (!stats.isFile()) throw new Denial('invalid', `${quote(basename(file))} is not a file.`);
    totalBytes += stats.size;
    checkUploadBytes('The upload', totalBytes, limits);
    const bytes = readFileSync(file);
    alreadyRead.set(file, bytes);
    return bytes;
  }

  const given = { name: basename(path), bytes: read(path) };
  if (isZip(given.bytes)) return uploadSource([given], limits);
  const folder = realpathSync(dirname(path));
  return {
    model: findModel([given]).bytes,
    sideFile(wanted) {
      const inside = insidePath(wanted);
      const file = inside && (locate(folder, inside) ?? locate(folder, baseName(inside)));
      return file ? read(file) : undefined;
    },
  };
}

/** Forgives case and Unicode normalisation, as an upload does. */
function locate(folder: string, path: string): string | undefined {
  let found = folder;
  for (const step of path.split('/')) {
    const names = statSync(found).isDirectory() ? readdirSync(found) : [];
    const name = names.includes(step) ? step : names.find((other) => foldName(other) === foldName(step));
    if (name === undefined) return undefined;
    found = realpathSync(join(found, name));
    if (insidePath(relative(folder, found)) === null) {
      throw new Denial('invalid', `${quote(path)} is a link that leaves the model's folder.`);
    }
  }
  return found;
}
