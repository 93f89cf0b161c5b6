import { PassThrough, Readable } from 'node:stream';
import type { WriteFile } from '@wingyard/game';
import { ZipFile } from 'yazl';

/**
 * A zip of the files that `fill` writes. If `fill` rejects, the stream fails.
 * The checksum is worked out on this thread, a chunk at a time. Compression runs in zlib's pool.
 */
export function writeZip(fill: (write: WriteFile) => Promise<void>): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const fail = (error: Error) => output.destroy(error);
  zip.on('error', fail);

  const write: WriteFile = (name, chunks) =>
    new Promise((resolve, reject) => {
      const source = Readable.from(chunks, { objectMode: false });
      zip.addReadStream(source.on('end', resolve).on('error', reject), name);
    });
  fill(write).then(() => zip.end(), fail);
  return output;
}
