import { promisify } from 'node:util';
import { deflateRaw, deflateRawSync } from 'node:zlib';
import type { Compress } from '../../session/welcome.ts';

/** Below this, compressing takes less time than handing the work to another thread. */
const IN_PLACE_BYTES = 8 * 1024;
const deflateOffThread = promisify(deflateRaw);
let last = Promise.resolve();

/** A host's `compress` option that keeps large welcomes off the thread that ticks. */
export const zlibCompress: Compress = (bytes) => {
  if (bytes.length < IN_PLACE_BYTES) return deflateRawSync(bytes);
  // One at a time, or a rush of joins would take every core, the tick's too.
  const packed = last.then(() => deflateOffThread(bytes));
  last = packed.then(forget, forget);
  return packed;
};

function forget(): void {}
