import { promisify } from 'node:util';
import { deflateRaw, deflateRawSync } from 'node:zlib';
import type { Compress } from '../../session/welcome.ts';

/** Below this, compressing takes less time than handing the work to another thread. */
const IN_PLACE_BYTES = 8 * 1024;
const deflateOffThread = promisify(deflateRaw);

/** A host's `compress` option that keeps large welcomes off the thread that ticks. */
export const zlibCompress: Compress = (bytes) =>
  bytes.length < IN_PLACE_BYTES ? deflateRawSync(bytes) : deflateOffThread(bytes);
