/** The worker that hosts. It only wires the browser's store and the physics engine to the world's authority. */
import { loadPhysics } from '@wingyard/game/physics';
import { serveInWorker } from '@wingyard/net/browser';
import { HOSTED_EXPORT_NAME } from '../page/hosted-world.ts';
import { openBrowserStore } from './browser-store.ts';
import { exportFile } from './export-file.ts';
import { HOSTED_WORLD, hostWorld } from './host-world.ts';
import type { ExportReply, FailureReport, Order } from './orders.ts';

const opening = openBrowserStore();
// `start` reports it.
opening.catch(() => {});

addEventListener('message', ({ data }: MessageEvent<Order>) => {
  if (data.order === 'start') {
    start(data).catch((error) => postMessage({ failure: messageOf(error) } satisfies FailureReport));
  } else if (data.order === 'export') {
    void exportWorld().then((reply) => data.reply.postMessage(reply));
  }
});

async function start({ ownerKey, start, physicsUrl }: Extract<Order, { order: 'start' }>): Promise<void> {
  const [store, wasmBinary] = await Promise.all([opening, fetchPhysics(physicsUrl)]);
  serveInWorker(await hostWorld({ store, ownerKey, start, loadPhysics: () => loadPhysics({ wasmBinary }) }));
}

async function fetchPhysics(url: string): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) throw new Error('The physics engine did not load. Check your connection.');
  return new Uint8Array(await response.arrayBuffer());
}

async function exportWorld(): Promise<ExportReply> {
  try {
    return { file: await exportFile(await opening, HOSTED_WORLD, HOSTED_EXPORT_NAME) };
  } catch (error) {
    return { message: messageOf(error) };
  }
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
