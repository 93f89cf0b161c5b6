/** Wingyard's host with a real client for every entity. Each sends input, answers pings and decodes all it gets. */
import { createHost, joinRoom, type Link, loopback, type RoomClient } from '@wingyard/net';
import { seededRandom, VirtualClock } from '@wingyard/net/testing';
import { Accuracy } from './accuracy.ts';
import type { Contender } from './contender.ts';
import { isVehicle, TICK_MS, type Trace } from './trace.ts';
import { Views } from './views.ts';
import { type TraceGame, traceGame, traceRoom } from './wingyard-room.ts';

export class WingyardSession implements Contender {
  bytesSent = 0;
  /** What the clients held, against the truth, over all counted ticks. */
  readonly accuracy = new Accuracy();
  private readonly trace: Trace;
  private readonly clock = new VirtualClock();
  private readonly clients: RoomClient<TraceGame>[];
  private readonly entityIds: number[];
  private readonly views: Views;
  private readonly seen: Int32Array;

  /** `truth` is what the clients must end up holding; only a test of the check itself plays something else. */
  constructor(truth: Trace, played: Trace = truth) {
    const { clock } = this;
    const game = traceGame(played);
    const { type, entityIds } = traceRoom(game, played);
    const random = seededRandom(1);
    const onError = (error: unknown) => {
      throw error;
    };
    const host = createHost({ rooms: [type], clock, random, maxHandshakes: truth.entityCount, onError });
    const connect = loopback({ accept: (link) => host.accept(this.counted(link)) }, clock);
    this.clients = Array.from({ length: truth.entityCount }, (_, entity) =>
      joinRoom(game, { connect, clock, random, profile: { entity } }),
    );
    this.trace = truth;
    this.entityIds = entityIds;
    this.views = new Views(truth);
    this.seen = new Int32Array(truth.entityCount);
  }

  play(tick: number): void {
    for (const client of this.clients) client.update();
    this.clock.advance(TICK_MS);
    if (tick < this.trace.warm) return;
    const frame = this.trace.frames[tick] as Float64Array;
    this.views.update(frame);
    for (let viewer = 0; viewer < this.clients.length; viewer++) {
      const fault = this.findFault(viewer, frame);
      if (fault) throw new Error(`In frame ${tick} of ${this.trace.name}, Wingyard's client ${viewer} ${fault}.`);
    }
  }

  private findFault(viewer: number, frame: Float64Array): string | null {
    const { entities, status, closeReason } = this.clients[viewer] as RoomClient<TraceGame>;
    if (status !== 'online') return `is ${status}: ${closeReason?.message ?? 'it has had no welcome'}`;
    const { walker, vehicle } = entities;
    const count = this.views.collect(viewer, this.seen);
    if (walker.size + vehicle.size !== count) return `sees ${walker.size + vehicle.size} entities, not ${count}`;
    for (let place = 0; place < count; place++) {
      const entity = this.seen[place] as number;
      const held = (isVehicle(entity) ? vehicle : walker).get(this.entityIds[entity] as number);
      if (!held) return `does not see entity ${entity}`;
      const fault = this.accuracy.compare(held.latest, frame, entity);
      if (fault) return `has entity ${entity} ${fault}`;
    }
    return null;
  }

  private counted(link: Link): Link {
    return {
      reliable: link.reliable,
      get bufferedBytes() {
        return link.bufferedBytes;
      },
      listen: (listener) => link.listen(listener),
      send: (bytes) => {
        this.bytesSent += bytes.length;
        link.send(bytes);
      },
      close: () => link.close(),
    };
  }
}
