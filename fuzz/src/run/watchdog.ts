/** Ends this process when an input hangs or memory runs away, from a thread that a busy parser cannot block. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type Job, REPORT_DESCRIPTOR } from './job.ts';
import { SLOT, type Tally } from './tally.ts';

const POLL_MS = 20;
const WATCHER = `
  const { writeSync } = require('node:fs');
  const { parentPort, workerData } = require('node:worker_threads');
  const { numbers, parentId, hangAfterMs, maxResidentBytes } = workerData;
  let watched = null;
  let sinceMs = 0;

  function end(kind, detail) {
    writeSync(${REPORT_DESCRIPTOR}, JSON.stringify({ numbers: [...numbers], fatal: { kind, detail } }) + '\\n');
    process.kill(process.pid, 'SIGKILL');
  }

  function look() {
    if (process.ppid !== parentId) process.kill(process.pid, 'SIGKILL');
    const bytes = process.memoryUsage.rss();
    numbers[${SLOT.peakBytes}] = Math.max(numbers[${SLOT.peakBytes}], bytes);
    if (bytes > maxResidentBytes) end('memory', 'The process grew past ' + maxResidentBytes / 1e6 + ' MB.');

    const current = numbers[${SLOT.isFeeding}] ? numbers[${SLOT.index}] : null;
    if (current === null || current !== watched) sinceMs = performance.now();
    watched = current;
    if (performance.now() - sinceMs > hangAfterMs) end('hang', 'One input took over ' + hangAfterMs + ' ms.');
  }
  look();
  setInterval(look, ${POLL_MS});
  parentPort.postMessage('watching');
`;

/** The thread keeps the process alive, so a promise that never settles is a hang too. */
export async function startWatchdog({ numbers }: Tally, { hangAfterMs, maxResidentBytes }: Job): Promise<void> {
  const workerData = { numbers, parentId: process.ppid, hangAfterMs, maxResidentBytes };
  await once(new Worker(WATCHER, { eval: true, execArgv: [], workerData }), 'message');
}
