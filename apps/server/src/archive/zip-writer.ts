import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';

type Content = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Resolves once the content has been taken, so a slow reader holds the writer back. */
export type AddFile = (name: string, content: Content) => Promise<void>;

/** The checksum is worked out on this thread, a chunk at a time. Compression runs in zlib's pool. */
const CHUNK_BYTES = 256 * 1024;

/** A zip of the files that `fill` adds. If `fill` rejects, the stream fails. */
export function writeZip(fill: (add: AddFile) => Promise<void>): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const fail = (error: Error) => output.destroy(error);
  zip.on('error', fail);

  const add: AddFile = (name, content) =>
    new Promise((resolve, reject) => {
      const source = Readable.from(inChunks(content), { objectMode: false });
      zip.addReadStream(source.on('end', resolve).on('error', reject), name);
    });
  fill(add).then(() => zip.end(), fail);
  return output;
}

async function* inChunks(content: Content): AsyncGenerator<Uint8Array> {
  for await (const part of content) {
    const bytes = typeof part === 'string' ? Buffer.from(part) : part;
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) yield bytes.subarray(start, start + CHUNK_BYTES);
  }
}
