import { Denial } from '@wingyard/game';
import { MAX_SILENCE_MS } from './body.ts';
import type { Exchange } from './resource.ts';

export interface TurnLimits {
  atOnce: number;
  waiting: number;
}

/** Bounds work that takes much memory. Those past `atOnce` wait in order, and those past `waiting` are refused. */
export class Turns {
  private readonly what: string;
  private readonly limits: TurnLimits;
  private readonly line: (() => void)[] = [];
  private taken = 0;

  /** `what` is a plural, such as "uploads". */
  constructor(what: string, limits: TurnLimits) {
    this.what = what;
    this.limits = limits;
  }

  async run<Result>(task: () => Promise<Result>): Promise<Result> {
    await this.take();
    try {
      return await task();
    } finally {
      this.giveBack();
    }
  }

  /** For a large answer: the turn lasts until it has been sent, or the client has gone or stopped reading. */
  async takeUntilSent({ env: { incoming, outgoing } }: Exchange): Promise<void> {
    const { socket } = incoming;
    await this.take();
    const end = () => {
      socket.off('close', end);
      outgoing.off('close', end);
      this.giveBack();
    };
    if (socket.destroyed) {
      end();
      throw new Denial('invalid', 'The client left before its turn.');
    }
    socket.setTimeout(MAX_SILENCE_MS);
    // An answer that is queued behind another on its connection never hears of the close.
    socket.on('close', end);
    outgoing.on('close', end);
  }

  private async take(): Promise<void> {
    const { atOnce, waiting } = this.limits;
    if (this.taken < atOnce) this.taken++;
    else if (this.line.length < waiting) await new Promise<void>((resolve) => this.line.push(resolve));
    else
      throw new Denial('busy', `The server takes ${atOnce + waiting} ${this.what} at a time. Try again in a moment.`);
  }

  private giveBack(): void {
    const next = this.line.shift();
    if (next) next();
    else this.taken--;
  }
}
