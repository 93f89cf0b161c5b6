/** The hosting page's side: it starts the worker that runs the world, and opens it to guests. */
import { PHYSICS_FILE } from 'virtual:game-assets';
import { signal } from '@preact/signals';
import { newKey } from '@wingyard/game';
import { hostFromWorker } from '@wingyard/net/browser';
import type { HostedWorld } from '../page/hosted-world.ts';
import { readStored, writeStored } from '../page/storage.ts';
import { keepHostAlive, yieldToNewerTab } from './hosting-tab.ts';
import type { ExportReply, FailureReport, Order } from './orders.ts';
import { visitHost } from './visit-host.ts';

const REPLACED = 'Your world is now hosted from another tab.';

export function startHosting(start: string): HostedWorld {
  const ownerKey = newKey();
  const worker = new Worker(new URL('./world-worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage({ order: 'start', ownerKey, start, physicsUrl: PHYSICS_FILE.url } satisfies Order);
  const hosting = hostFromWorker(worker, { secret: loadSecret() });
  writeStored('localStorage', 'host-code', hosting.code);
  const unreachable = signal<string | null>(null);
  const failure = signal<string | null>(null);
  const letGo = keepHostAlive(() => hosting.guests.length > 0);

  function stop(cause: string): void {
    if (failure.value) return;
    failure.value = cause;
    hosting.close();
    worker.terminate();
    letGo();
  }
  yieldToNewerTab(() => stop(REPLACED));
  worker.addEventListener(
    'message',
    ({ data }: MessageEvent<Partial<FailureReport>>) => data.failure && stop(data.failure),
  );
  hosting.on('change', () => {
    const { status, closeReason } = hosting;
    unreachable.value = closeReason?.message ?? null;
    if (status === 'closed' && closeReason) stop(closeReason.code === 'replaced' ? REPLACED : closeReason.message);
  });

  const asGuest = visitHost(hosting.code, hosting.connect);
  return {
    ...asGuest,
    own: { ownerKey, unreachable, failure },
    call: (request) => (request.path.endsWith('/export') ? exportFrom(worker) : asGuest.call(request)),
  };
}

/** It decides the guests' link, which so stays the same. */
function loadSecret(): string {
  const stored = readStored('localStorage', 'host-secret');
  if (stored && /^[0-9a-f]{40}$/.test(stored)) return stored;
  const secret = newKey();
  writeStored('localStorage', 'host-secret', secret);
  return secret;
}

/** A file is too large for the desk, and no guest may have it. */
function exportFrom(worker: Worker): Promise<Response> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ order: 'export', reply: port2 } satisfies Order, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<ExportReply>) => {
      port1.close();
      resolve('file' in data ? new Response(data.file) : Response.json(data, { status: 500 }));
    };
  });
}
