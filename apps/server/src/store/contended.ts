import { setTimeout as sleep } from 'node:timers/promises';
import { Denial } from '@wingyard/game';

const WAIT_MS = 6000;
const RETRY_EVERY_MS = 50;

/** Another process holds a lock, and nothing has been written. */
export class Contended extends Denial {
  constructor() {
    super('busy', 'The database is busy. Try again in a moment.');
  }
}

/** Waits between tries, and so outside the store's queue, where it holds up no other world. */
export async function untilFree<Result>(attempt: () => Promise<Result>): Promise<Result> {
  const deadlineMs = performance.now() + WAIT_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Contended) || performance.now() > deadlineMs) throw error;
    }
    await sleep(RETRY_EVERY_MS);
  }
}
