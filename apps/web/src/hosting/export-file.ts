import { Denial, startExport, type WorldStore } from '@wingyard/game';
import { Zip, ZipDeflate } from 'fflate';

/** fflate writes no Zip64, so every size and offset must fit in 32 bits. */
const MAX_UNPACKED_BYTES = 4_000_000_000;
/** Compression runs on the world's own thread, so it pauses for the tick after this much. */
const BYTES_BETWEEN_PAUSES = 128 * 1024;

/** A zip that a server can import: the world and its history as they were at one moment, even while people edit it. */
export async function exportFile(store: WorldStore, worldName: string, nameInFile = worldName): Promise<Blob> {
  const writeFiles = await startExport(store, worldName, nameInFile);
  const zip = new BlobZip();
  await writeFiles((name, chunks) => zip.add(name, chunks));
  return zip.finish();
}

class BlobZip {
  private readonly parts: BlobPart[] = [];
  private unpackedBytes = 0;
  private pausedAtBytes = 0;
  private readonly zip = new Zip((error, packed) => {
    if (error) throw error;
    this.parts.push(packed);
  });

  async add(name: string, chunks: AsyncIterable<Uint8Array>): Promise<void> {
    const file = new ZipDeflate(name);
    this.zip.add(file);
    for await (const chunk of chunks) {
      this.count(chunk.length);
      file.push(chunk);
      if (this.unpackedBytes - this.pausedAtBytes >= BYTES_BETWEEN_PAUSES) await this.pause();
    }
    file.push(new Uint8Array(), true);
  }

  finish(): Blob {
    this.zip.end();
    return new Blob(this.parts, { type: 'application/zip' });
  }

  private count(bytes: number): void {
    this.unpackedBytes += bytes;
    if (this.unpackedBytes <= MAX_UNPACKED_BYTES) return;
    throw new Denial('limit', 'This world and its history come to more than 4 GB, the most that a browser can export.');
  }

  private pause(): Promise<void> {
    this.pausedAtBytes = this.unpackedBytes;
    return new Promise((resolve) => setTimeout(resolve));
  }
}
