import {
  createHost,
  type Host,
  type HostOptions,
  joinRoom,
  type Link,
  type LinkListener,
  loopback,
} from '@wingyard/net';
import { seededRandom, VirtualClock } from '@wingyard/net/testing';
import type { Trace } from './trace.ts';
import { type TraceGame, traceGame, traceRoom } from './wingyard-room.ts';

/** A real Wingyard host that plays a trace on a virtual clock, with every byte that it sends counted. */
export class MeteredHost {
  bytesSent = 0;
  readonly clock = new VirtualClock();
  readonly random = seededRandom(1);
  readonly game: TraceGame;
  /** Each entity's id on the wire, once the room is open. */
  readonly entityIds: number[];
  private readonly host: Host;
  private readonly entityCount: number;

  constructor(trace: Trace, settings: Pick<HostOptions, 'pingEveryMs'> = {}) {
    const { clock, random } = this;
    this.game = traceGame(trace);
    const { type, entityIds } = traceRoom(this.game, trace);
    const onError = (error: unknown) => {
      throw error;
    };
    this.entityIds = entityIds;
    this.entityCount = trace.entityCount;
    this.host = createHost({ ...settings, rooms: [type], clock, random, maxHandshakes: trace.entityCount, onError });
  }

  /** Takes a client's link. `overhear` is told each message that the client sends. */
  accept(link: Link, overhear?: (bytes: Uint8Array) => void): void {
    this.host.accept({
      reliable: link.reliable,
      get bufferedBytes() {
        return link.bufferedBytes;
      },
      listen(listener) {
        const message = (bytes: Uint8Array) => {
          listener.message(bytes);
          overhear?.(bytes);
        };
        link.listen({ message, close: () => listener.close() });
      },
      send: (bytes) => {
        this.bytesSent += bytes.length;
        link.send(bytes);
      },
      close: () => link.close(),
    });
  }

  /**
   * Joins a deaf client for each entity from `first` on: it says hello, and what it is sent is only counted.
   * Returns the host's listener for each, through which more can be said in its name.
   */
  joinDeafClients(first: number): LinkListener[] {
    const listeners: LinkListener[] = [];
    const stoppedClock = new VirtualClock();
    const connect = loopback({ accept: (link) => this.host.accept(this.deafened(link, listeners)) }, stoppedClock);
    for (let entity = first; entity < this.entityCount; entity++) {
      joinRoom(this.game, { connect, clock: stoppedClock, random: this.random, profile: { entity } });
    }
    stoppedClock.advance(0);
    return listeners;
  }

  private deafened(link: Link, listeners: LinkListener[]): Link {
    return {
      reliable: true,
      bufferedBytes: 0,
      listen(listener) {
        listeners.push(listener);
        link.listen(listener);
      },
      send: (bytes) => {
        this.bytesSent += bytes.length;
      },
      close() {
        throw new Error("Wingyard's host closed a connection during the run.");
      },
    };
  }
}
