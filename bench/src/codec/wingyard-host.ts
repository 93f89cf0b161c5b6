/** Wingyard's host alone, to be timed. Its clients join and then stay deaf and silent, as the baseline's are. */
import { createHost, joinRoom, type Link, loopback } from '@wingyard/net';
import { seededRandom, VirtualClock } from '@wingyard/net/testing';
import type { Contender } from './contender.ts';
import { TICK_MS, type Trace } from './trace.ts';
import { traceGame, traceRoom } from './wingyard-room.ts';

export class WingyardHost implements Contender {
  bytesSent = 0;
  private readonly clock = new VirtualClock();

  constructor(trace: Trace) {
    const game = traceGame(trace);
    const random = seededRandom(1);
    const host = createHost({
      rooms: [traceRoom(game, trace).type],
      clock: this.clock,
      random,
      maxHandshakes: trace.entityCount,
      pingEveryMs: (trace.frames.length + 1) * TICK_MS,
      onError(error) {
        throw error;
      },
    });
    const clientClock = new VirtualClock();
    const connect = loopback({ accept: (link) => host.accept(this.countedOnly(link)) }, clientClock);
    for (let entity = 0; entity < trace.entityCount; entity++) {
      joinRoom(game, { connect, clock: clientClock, random, profile: { entity } });
    }
    clientClock.advance(0);
  }

  play(): void {
    this.clock.advance(TICK_MS);
  }

  /** The host's end of `link`, except that what it sends is counted and goes nowhere. */
  private countedOnly(link: Link): Link {
    return {
      reliable: true,
      bufferedBytes: 0,
      listen: (listener) => link.listen(listener),
      send: (bytes) => {
        this.bytesSent += bytes.length;
      },
      close() {
        throw new Error("Wingyard's host closed a connection while it was being timed.");
      },
    };
  }
}
