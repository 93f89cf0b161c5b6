/** A real server in a process of its own, so that its memory can be read apart from the clients'. */
import process from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../../apps/server/src/index.ts';

const [data, ownerToken] = process.argv.slice(2);
const server = await startServer({ port: 0, data, ownerToken, logLevel: 'error' });

process.on('message', async () => {
  // Buffers are freed a moment after the collection that finds them.
  globalThis.gc?.();
  await sleep(500);
  globalThis.gc?.();
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
  process.send?.({ heapMb: (heapUsed + arrayBuffers) / 1e6, residentMb: rss / 1e6 });
});
process.once('disconnect', () => void server.close());
process.send?.(server.url);
