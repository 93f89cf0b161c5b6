import { Denial } from '@wingyard/game';

/** Enough for the largest crowd to be saved at once, as when the server stops. */
export const MAX_WAITING_CALLS = 16_384;

/** Runs a store's calls one at a time, in the order in which they were made. */
export class CallQueue {
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private closing: Promise<void> | undefined;

  async run<Result>(call: () => Promise<Result>): Promise<Result> {
    if (this.closing) throw new Denial('busy', 'The server is stopping.');
    if (this.waiting >= MAX_WAITING_CALLS) {
      throw new Denial('busy', "The server's storage is overloaded. Try again in a moment.");
    }
    this.waiting++;
    const result = this.last.then(call);
    this.last = result.catch(() => {}).then(() => this.waiting--);
    return result;
  }

  /** Refuses new calls, and runs `finish` once, after those that wait. */
  close(finish: () => Promise<void>): Promise<void> {
    this.closing ??= this.last.then(finish);
    return this.closing;
  }
}
