/** How this page reaches the room: as the guest of the code in its address, or else by hosting it. */
import type { Connect } from '@wingyard/net';
import { type Hosting, hostFromWorker, tabToken, webRtc } from '@wingyard/net/browser';

export interface WayIn {
  readonly connect: Connect;
  /** Null for a guest. */
  readonly hosting: Hosting | null;
  /** Null for the host, and until a guest has connected. */
  path: 'direct' | 'relay' | null;
}

export function findWayIn(): WayIn {
  const code = new URLSearchParams(location.search).get('code');
  return code ? visit(code) : host();
}

export function linkFor(code: string): string {
  return new URL(`?${new URLSearchParams({ code })}`, location.href).href;
}

function visit(code: string): WayIn {
  const onPath = (path: WayIn['path']) => {
    wayIn.path = path;
  };
  const wayIn: WayIn = { connect: webRtc(code, { onPath }), hosting: null, path: null };
  return wayIn;
}

/** The same secret gives the same code, so a host who reloads gets their guests back. */
function host(): WayIn {
  const kept = tabToken('coop-crates:secret');
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const hosting = hostFromWorker(worker, { secret: kept.token });
  kept.keep(hosting.secret);
  return { connect: hosting.connect, hosting, path: null };
}
