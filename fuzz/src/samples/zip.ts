import { zipSync } from 'fflate';

/** A fixed time, in the local zone as a zip has it, so that the bytes are the same everywhere. */
const MODIFIED = new Date(2020, 0, 1);

export function zipOf(files: Record<string, Uint8Array>, { isDeflated = false } = {}): Uint8Array {
  return zipSync(files, { level: isDeflated ? 1 : 0, mtime: MODIFIED });
}
