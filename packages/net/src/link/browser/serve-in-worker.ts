import type { Host } from '../../lobby/host.ts';
import type { Port } from '../../worker/post.ts';
import { servePort } from '../../worker/serve-port.ts';

/**
 * Call it in a worker, at any time, to give `host` the players of the page's `hostFromWorker`. It uses only posts that
 * have a field `wingyard`, so the game may exchange its own.
 */
export function serveInWorker(host: Host): void {
  if (typeof document !== 'undefined') throw new TypeError('Call `serveInWorker` in a worker, not in the page.');
  servePort(globalThis as Port, host);
}
