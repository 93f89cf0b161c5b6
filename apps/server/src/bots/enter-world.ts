import { randomBytes } from 'node:crypto';
import { joinWorld, NEUTRAL_CONTROLS, type WorldView } from '@wingyard/game';
import { webSocket } from '@wingyard/net/node';
import { groundPoint, type Point } from './steering.ts';
import { onTick } from './ticker.ts';
import type { WorldAddress } from './world-address.ts';

export const JOIN_TIMEOUT_SECONDS = 30;

export interface Entrance {
  name: string;
  avatar: string;
  key?: string;
  pass?: string;
  /** Default: a new one. */
  secret?: string;
  leavesGhost: boolean;
  timeoutSeconds: number;
  signal?: AbortSignal;
}

/**
 * Joins as a real client that does not predict, and resolves once the player stands in the world.
 * From then on, the caller updates the view.
 */
export async function enterWorld(address: WorldAddress, entrance: Entrance): Promise<WorldView> {
  const { name, avatar, key = '', pass, leavesGhost, timeoutSeconds, signal } = entrance;
  const deadlineMs = performance.now() + timeoutSeconds * 1000;
  const profile = { name, avatar, pass, leavesGhost, secret: entrance.secret ?? randomBytes(16).toString('hex') };
  const view = joinWorld({ connect: webSocket(address.socketUrl), world: address.world, profile, key: () => key });

  function obstacle(): string | undefined {
    if (view.connection === 'closed') return `The server refused ${name}: ${view.closeReason?.message}`;
    if (signal?.aborted) return 'Joining was interrupted.';
    if (performance.now() < deadlineMs) return undefined;
    return `${address.socketUrl} did not let ${name} in within ${timeoutSeconds} s. A proxy must pass WebSockets on.`;
  }

  return new Promise((resolve, reject) => {
    const stopWaiting = onTick(() => {
      view.update(() => NEUTRAL_CONTROLS);
      const failure = obstacle();
      if (failure === undefined && whereIs(view) === null) return;
      stopWaiting();
      if (failure === undefined) return resolve(view);
      view.leave();
      reject(new Error(failure));
    });
  });
}

/** Null while the position is unknown or out of date. */
export function whereIs(view: WorldView): Point | null {
  return view.me?.inView && view.connection === 'online' && !view.stalled ? groundPoint(view.me.position) : null;
}
