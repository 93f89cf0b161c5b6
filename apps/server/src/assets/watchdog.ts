/**
 * Ends this process when it holds too much memory or has lost its parent. V8's heap limit leaves out typed arrays,
 * WebAssembly and the image decoder, so it watches resident memory, from a thread that a busy check cannot block.
 */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** The process's last words on its standard error. */
export const OUT_OF_MEMORY = 'out of memory';

const POLL_MS = 10;
const WATCHER = `
  const { writeSync } = require('node:fs');
  const { parentPort, workerData } = require('node:worker_threads');

  function look() {
    const isOrphan = process.ppid !== workerData.parentId;
    if (!isOrphan && process.memoryUsage.rss() <= workerData.maxBytes) return;
    if (!isOrphan) writeSync(2, '${OUT_OF_MEMORY}');
    process.kill(process.pid, 'SIGKILL');
  }
  look();
  setInterval(look, ${POLL_MS});
  parentPort.postMessage('watching');
`;

export async function startWatchdog(maxBytes: number, parentId: number): Promise<void> {
  const worker = new Worker(WATCHER, { eval: true, execArgv: [], workerData: { maxBytes, parentId } });
  await once(worker, 'message');
}
