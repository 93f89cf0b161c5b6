import { joinRoom, type LinkListener, loopback, type RoomClient } from '@wingyard/net';
import { Accuracy } from './accuracy.ts';
import type { Contender } from './contender.ts';
import type { MeteredHost } from './metered-host.ts';
import { isVehicle, TICK_MS, type Trace } from './trace.ts';
import { Views } from './views.ts';
import type { TraceGame } from './wingyard-room.ts';

/**
 * Wingyard's host with its clients at play. The first `realCount` are real: they send input, answer pings, decode
 * all that they get and are checked against `truth`. The rest are deaf and repeat what the first one says, so the
 * host sends them just what it would send real ones.
 */
export class WingyardSession implements Contender {
  /** What the real clients held, against the truth, over all counted ticks. */
  readonly accuracy = new Accuracy();
  private readonly trace: Trace;
  private readonly host: MeteredHost;
  private readonly clients: RoomClient<TraceGame>[];
  private readonly views: Views;
  private readonly seen: Int32Array;

  constructor(host: MeteredHost, truth: Trace, realCount: number) {
    const { clock, game, random } = host;
    const repeat = repeatAfterHello(host.joinDeafClients(realCount));
    this.clients = Array.from({ length: realCount }, (_, entity) => {
      const connect = loopback({ accept: (link) => host.accept(link, entity === 0 ? repeat : undefined) }, clock);
      return joinRoom(game, { connect, clock, random, profile: { entity } });
    });
    this.host = host;
    this.trace = truth;
    this.views = new Views(truth);
    this.seen = new Int32Array(truth.entityCount);
  }

  get bytesSent(): number {
    return this.host.bytesSent;
  }

  play(tick: number): void {
    for (const client of this.clients) client.update();
    this.host.clock.advance(TICK_MS);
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
      const held = (isVehicle(entity) ? vehicle : walker).get(this.host.entityIds[entity] as number);
      if (!held) return `does not see entity ${entity}`;
      const fault = this.accuracy.compare(held.latest, frame, entity);
      if (fault) return `has entity ${entity} ${fault}`;
    }
    return null;
  }
}

function repeatAfterHello(listeners: LinkListener[]): (bytes: Uint8Array) => void {
  let hasGreeted = false;
  return (bytes) => {
    if (hasGreeted) for (const listener of listeners) listener.message(bytes);
    hasGreeted = true;
  };
}
