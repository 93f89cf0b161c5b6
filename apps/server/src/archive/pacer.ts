import { setImmediate } from 'node:timers/promises';

const WORK_BETWEEN_PAUSES_MS = 4;

/** Await what this gives in each round of a long loop, so that the server's tick runs in between. */
export function pacer(): () => Promise<void> {
  let pausedAt = performance.now();
  return async () => {
    if (performance.now() - pausedAt < WORK_BETWEEN_PAUSES_MS) return;
    await setImmediate();
    pausedAt = performance.now();
  };
}
