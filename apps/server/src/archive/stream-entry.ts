/** A file of a zip that is too large to unpack at once. `readZip` has checked the zip and its names already. */
import { crc32 } from 'node:zlib';
import { Denial, quote } from '@wingyard/game';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { insidePath, isClutter } from '../zip/file-names.ts';
import type { ZipEntry } from '../zip/read-zip.ts';

const OPTIONS = { lazyEntries: true, autoClose: false, decodeStrings: false, validateEntrySizes: true };

/** What it gives unpacks the file anew at each call, and fails unless that is what the zip held at first. */
export async function entryStreamer(path: string, { name }: ZipEntry): Promise<() => AsyncGenerator<Buffer>> {
  const entry = await locate(path, name);
  return async function* () {
    const file = await open(path);
    let checksum = 0;
    try {
      for await (const chunk of await file.openReadStreamPromise(entry)) {
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
    } catch (error) {
      throw error instanceof Error && 'syscall' in error ? error : damaged(name, 'does not unpack');
    } finally {
      file.close();
    }
    if (checksum !== entry.crc32) throw damaged(name, 'fails its checksum');
  };
}

/** `name` lacks the folder that encloses every file, so of the paths that end in it, its own is the shortest. */
async function locate(path: string, name: string): Promise<Entry> {
  const file = await open(path);
  let found: { entry: Entry; length: number } | undefined;
  try {
    for await (const entry of file.eachEntry()) {
      const inside = insidePath(entry.fileNameRaw.toString('latin1'));
      if (!inside?.endsWith(name) || isClutter(inside)) continue;
      if (!found || inside.length < found.length) found = { entry, length: inside.length };
    }
  } finally {
    file.close();
  }
  if (!found) throw damaged(name, 'cannot be found');
  return found.entry;
}

async function open(path: string): Promise<ZipFile> {
  // A failed read also reaches whoever asked for it, and an event with no listener would end the process.
  return (await yauzl.openPromise(path, OPTIONS)).on('error', () => {});
}

function damaged(name: string, why: string): Denial {
  return new Denial('invalid', `The zip is damaged: ${quote(name)} ${why}.`);
}
