/** Reads other people's zips. Nothing is unpacked until it is asked for, and nothing is written to disk. */
import { isUtf8 } from 'node:buffer';
import { crc32 } from 'node:zlib';
import { Denial, quote } from '@wingyard/game';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { enclosingFolder, foldName, insidePath, isClutter } from './file-names.ts';

const UTF8_FLAG = 0x800;
const STORED = 0;
const DEFLATED = 8;
const MAX_NAME_BYTES = 1024;
const OPTIONS = { lazyEntries: true, autoClose: false, decodeStrings: false, validateEntrySizes: true };

/** A zip's bytes or its path. */
type Source = Uint8Array | string;

export interface ZipLimits {
  /** Of all its files together. */
  maxUnpackedBytes: number;
  /** Folders and clutter count too. */
  maxEntries: number;
}

export interface ZipEntry {
  /** With forward slashes, and without the folder that encloses every file. */
  name: string;
  /** Unpacked, in bytes. `read` gives exactly this many, or rejects with a Denial. */
  size: number;
  read(): Promise<Buffer>;
  /** For a file too large to hold. It opens the zip anew, so it works after `close`, and fails if the file has changed. */
  chunks(): AsyncGenerator<Buffer>;
}

export interface Zip {
  /** Its files, without folders and the likes of `__MACOSX` and `.DS_Store`. */
  entries: ZipEntry[];
  /** Prefers the exact name, and forgives case and Unicode normalisation. */
  find(name: string): ZipEntry | undefined;
  close(): void;
}

export function isZip(bytes: Uint8Array): boolean {
  return ['PK\x03\x04', 'PK\x05\x06', 'PK\x07\x08'].includes(String.fromCharCode(...bytes.subarray(0, 4)));
}

/** Rejects with a Denial, or the system's error for a path that does not open. */
export async function readZip(source: Source, limits: ZipLimits): Promise<Zip> {
  const file = await open(source).catch(refuse);
  try {
    const entries = await listFiles(source, file, limits);
    const exact = new Map(entries.map((entry) => [entry.name, entry]));
    const folded = new Map(entries.map((entry) => [foldName(entry.name), entry]));
    return { entries, find: (name) => exact.get(name) ?? folded.get(foldName(name)), close: () => file.close() };
  } catch (error) {
    file.close();
    return refuse(error);
  }
}

async function open(source: Source): Promise<ZipFile> {
  const file = await (typeof source === 'string'
    ? yauzl.openPromise(source, OPTIONS)
    : yauzl.fromBufferPromise(Buffer.from(source.buffer, source.byteOffset, source.length), OPTIONS));
  // A failed read also reaches whoever asked for it, and an event with no listener would end the process.
  return file.on('error', () => {});
}

async function listFiles(
  source: Source,
  file: ZipFile,
  { maxEntries, maxUnpackedBytes }: ZipLimits,
): Promise<ZipEntry[]> {
  if (file.entryCount > maxEntries) {
    throw new Denial('limit', `The zip has ${file.entryCount} entries, and the limit is ${maxEntries}.`);
  }
  const found = new Map<string, Entry>();
  let unpackedBytes = 0;
  for await (const entry of file.eachEntry()) {
    const written = nameOf(entry);
    const name = insidePath(written);
    if (name === null) throw new Denial('invalid', `The zip has a path that leaves the archive: ${quote(written)}.`);
    if (name === '' || written.endsWith('/') || isClutter(name)) continue;
    checkReadable(entry, name);
    if (found.has(name)) throw new Denial('invalid', `The zip has two files named ${quote(name)}.`);
    unpackedBytes += entry.uncompressedSize;
    if (unpackedBytes > maxUnpackedBytes) {
      throw new Denial('limit', `The zip unpacks to more than the limit of ${maxUnpackedBytes / 1e6} MB.`);
    }
    found.set(name, entry);
  }
  const folder = enclosingFolder([...found.keys()]);
  return [...found].map(([name, entry]) => ({
    name: name.slice(folder.length),
    size: entry.uncompressedSize,
    read: () => readWhole(file, entry, name),
    chunks: () => readAnew(source, entry, name),
  }));
}

/** Many tools write UTF-8 without saying so. Older code pages hardly ever pass for it. */
function nameOf({ fileNameRaw, extraFields }: Entry): string {
  if (fileNameRaw.length > MAX_NAME_BYTES) {
    throw new Denial('limit', `The zip has a name that is longer than the limit of ${MAX_NAME_BYTES} bytes.`);
  }
  return yauzl.getFileNameLowLevel(isUtf8(fileNameRaw) ? UTF8_FLAG : 0, fileNameRaw, extraFields, false);
}

function checkReadable(entry: Entry, name: string): void {
  if (entry.isEncrypted()) throw encrypted();
  if (entry.compressionMethod === STORED || entry.compressionMethod === DEFLATED) return;
  throw new Denial('invalid', `${quote(name)} is compressed in an unusual way. Zip it again with Deflate.`);
}

async function readWhole(file: ZipFile, entry: Entry, name: string): Promise<Buffer> {
  const bytes = Buffer.alloc(entry.uncompressedSize);
  let length = 0;
  for await (const chunk of unpack(file, entry, name)) length += chunk.copy(bytes, length);
  return bytes;
}

async function* readAnew(source: Source, entry: Entry, name: string): AsyncGenerator<Buffer> {
  const file = await open(source).catch(refuse);
  try {
    yield* unpack(file, entry, name);
  } finally {
    file.close();
  }
}

async function* unpack(file: ZipFile, entry: Entry, name: string): AsyncGenerator<Buffer> {
  const damaged = (why: string) => new Denial('invalid', `The zip is damaged: ${quote(name)} ${why}.`);
  let length = 0;
  let checksum = 0;
  try {
    // The stream fails as soon as it passes the declared size, which is what the limit was checked against.
    for await (const chunk of await file.openReadStreamPromise(entry)) {
      length += chunk.length;
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    if (isSystemError(error)) throw error;
    throw damaged(/too many bytes/.test(String(error)) ? 'unpacks to more than it declares' : 'does not unpack');
  }
  if (length !== entry.uncompressedSize || checksum !== entry.crc32) throw damaged('fails its checksum');
}

function refuse(error: unknown): never {
  if (error instanceof Denial || isSystemError(error)) throw error;
  if (/encryption/.test(String(error))) throw encrypted();
  throw new Denial('invalid', 'The file is not a whole zip: it is cut off, damaged or of another kind.');
}

function encrypted(): Denial {
  return new Denial('invalid', 'The zip is encrypted. Zip the files again without a password.');
}

function isSystemError(error: unknown): boolean {
  return error instanceof Error && 'syscall' in error;
}
