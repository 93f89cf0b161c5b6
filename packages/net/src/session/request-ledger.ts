import { WireError } from '../wire/bits.ts';

/** A client has at most this many ids between its oldest unanswered request and its newest. */
export const REQUEST_WINDOW = 64;

/** The host's memory of a session's latest requests, so that one sent again takes effect once. */
export class RequestLedger {
  lastId = 0;
  /** Null while the handler is still at work. */
  private readonly replies = new Map<number, Uint8Array | null>();

  /** True if the request is new, and so must be run. */
  begin(id: number): boolean {
    if (id <= this.lastId) return false;
    if (id !== this.lastId + 1) throw new WireError('a request is out of order');
    if (this.replies.get(id - REQUEST_WINDOW) === null) {
      throw new WireError(`more than ${REQUEST_WINDOW} requests are unanswered`);
    }
    this.lastId = id;
    this.replies.set(id, null);
    this.replies.delete(id - REQUEST_WINDOW);
    return true;
  }

  finish(id: number, reply: Uint8Array): void {
    this.replies.set(id, reply);
  }

  replyTo(id: number): Uint8Array | null {
    return this.replies.get(id) ?? null;
  }
}
