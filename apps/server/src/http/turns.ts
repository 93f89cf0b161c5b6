import { Denial, Turns as PlainTurns } from '@wingyard/game';
import { MAX_SILENCE_MS } from './body.ts';
import type { Exchange } from './resource.ts';

/** Turns that can also last for as long as an HTTP answer. */
export class Turns extends PlainTurns {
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
}
