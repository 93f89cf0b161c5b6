/** A client of a world, for pages and bots alike. It only wires the parts to the room. */
import { type Clock, type Connect, joinRoom, type Random, type StateOf } from '@wingyard/net';
import type { Controls } from '../movement/controls.ts';
import { stepWalker } from '../movement/walker.ts';
import type { Physics } from '../physics/collision.ts';
import { type Sandbox, sandbox } from '../protocol/sandbox.ts';
import { Crowd } from './crowd.ts';
import { SceneryReplica } from './scenery-replica.ts';
import type { WorldView } from './world-view.ts';

export interface JoinWorldOptions {
  connect: Connect;
  world: string;
  /** `secret` is the identity that a browser keeps. */
  profile: { name: string; avatar: string; secret: string };
  /** An earlier view's `token`, to resume its player. */
  token?: string;
  /** Without it the client does not predict, and sees itself as others do. */
  physics?: Physics;
  clock?: Clock;
  random?: Random;
}

export function joinWorld({ world, physics, ...options }: JoinWorldOptions): WorldView {
  function move(walker: StateOf<Sandbox>, controls: Controls): StateOf<Sandbox> {
    const { surroundings } = scenery;
    return surroundings ? stepWalker(walker, controls, surroundings) : walker;
  }

  const client = joinRoom(sandbox, { ...options, room: world, move: physics && move });
  const scenery = new SceneryReplica(client, physics);
  const crowd = new Crowd(client, physics !== undefined);
  const clock = options.clock ?? performance;
  let updatedAtMs = clock.now();
  client.on('status', (status) => {
    if (status === 'closed') scenery.dispose();
  });

  return {
    token: client.token,
    objects: scenery.objects,
    players: crowd.others,
    get connection() {
      return client.status;
    },
    get closeReason() {
      return client.status === 'closed' ? client.closeReason : null;
    },
    get stalled() {
      return client.stalled;
    },
    get terrain() {
      return scenery.terrain;
    },
    get spawn() {
      return scenery.spawn;
    },
    get objectsRevision() {
      return scenery.objectsRevision;
    },
    get me() {
      return crowd.me;
    },
    get stats() {
      return client.stats;
    },
    update(readControls) {
      const nowMs = clock.now();
      client.update(readControls);
      crowd.draw((nowMs - updatedAtMs) / 1000);
      updatedAtMs = nowMs;
    },
    sweepBall: (from, to, radiusM) => scenery.surroundings?.collision.sweepBall(from, to, radiusM) ?? 1,
    retryNow: () => client.retryNow(),
    leave: () => client.leave(),
  };
}
