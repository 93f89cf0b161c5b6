/** A client of a world, for pages and bots alike. It only wires the parts to the room. */
import { type Clock, type Connect, joinRoom, type Random, type Step } from '@wingyard/net';
import { distanceBetween, type Vec3 } from '../math/vector.ts';
import type { PlayerInput, PlayerState } from '../movement/player.ts';
import type { Physics } from '../physics/collision.ts';
import { ONLY, sandbox } from '../protocol/sandbox.ts';
import { DEFAULT_WORLD_SETTINGS } from '../protocol/world-settings.ts';
import { askOnce } from './ask-once.ts';
import { canTakeWheel, nearestBoardable, vehicleOnRay } from './boarding.ts';
import { Crowd } from './crowd.ts';
import { PropReplica } from './prop-replica.ts';
import { SceneryReplica } from './scenery-replica.ts';
import { Traffic } from './traffic.ts';
import { voiceLine } from './voice.ts';
import type { WorldView } from './world-view.ts';

/** At the library's rate, a runner who is put right after a late batch of input seems to double their speed. */
const SMOOTHING = { correctionEasePerSecond: 10 };

export interface JoinWorldOptions {
  connect: Connect;
  world: string;
  /** `secret` is the identity that a browser keeps, and `pass` opens a locked world. `leavesGhost` defaults to true. */
  profile: { name: string; avatar: string; secret: string; pass?: string; leavesGhost?: boolean };
  /** Gives the key from an owner's or builder's link, or nothing. It is read for each request. */
  key?(): string;
  /** An earlier view's `token`, to resume its player. */
  token?: string;
  /** Without it the client does not predict, and sees itself as others do. */
  physics?: Physics;
  /** Hears how far each correction moved the player. Being put into a seat or out of one is not reported. */
  onCorrection?(metres: number): void;
  /** Hears of faults, and of scenery from the host that had to be left out. Default: `console.error`. */
  onError?(error: unknown): void;
  /** The longest wait between attempts to reconnect. Default 15,000. */
  retryMaxMs?: number;
  clock?: Clock;
  random?: Random;
}

export function joinWorld({ world, physics, onCorrection, key = () => '', ...options }: JoinWorldOptions): WorldView {
  function move(state: PlayerState, input: PlayerInput, step: Step): PlayerState {
    const { surroundings } = scenery;
    if (!surroundings) return state;
    const moved = traffic.stepPlayer(state, input, step, surroundings);
    props.afterStep(state, moved, step);
    return moved;
  }

  const profile = () => ({ leavesGhost: true, ...options.profile, key: key() });
  const client = joinRoom(sandbox, { ...options, profile, room: world, move: physics && move, ...SMOOTHING });
  const scenery = new SceneryReplica(client, physics, options.onError ?? console.error);
  const traffic = new Traffic(client, scenery, physics !== undefined);
  const crowd = new Crowd(client, traffic, physics !== undefined);
  const props = new PropReplica(client, scenery, traffic.figures);
  const clock = options.clock ?? performance;
  const random = options.random ?? Math.random;
  let updatedAtMs = clock.now();
  client.on('status', (status) => {
    if (status === 'closed') scenery.dispose();
  });
  client.on('correction', ({ before, after }) => {
    if (before.seat === after.seat) onCorrection?.(distanceBetween(placeOf(before), placeOf(after)));
  });

  /** A request made offline would wait for the link, and could move the player long after they asked. */
  async function askNow(request: () => Promise<unknown>): Promise<string | null> {
    if (client.status !== 'online') return 'You are not connected.';
    return request().then(
      () => null,
      (error: Error) => error.message,
    );
  }

  return {
    token: client.token,
    objects: scenery.objects,
    assets: scenery.assets,
    players: crowd.others,
    ghosts: client.collections.ghosts,
    vehicles: traffic.figures,
    props: props.figures,
    outcomes: { props: props.prediction.outcomes, vehicles: traffic.outcomes },
    resetProps: () => askNow(() => client.request('resetProps', { key: key() })),
    voice: voiceLine(client),
    get connection() {
      return client.status;
    },
    get closeReason() {
      return client.status === 'closed' ? client.closeReason : null;
    },
    get hostAway() {
      return client.status !== 'online' && client.closeReason?.code === 'host-away' ? client.closeReason.message : null;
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
    get assetsRevision() {
      return scenery.assetsRevision;
    },
    get settings() {
      return client.collections.settings.get(ONLY) ?? DEFAULT_WORLD_SETTINGS;
    },
    get me() {
      return crowd.me;
    },
    get boardable() {
      return nearestBoardable(this);
    },
    get canTakeWheel() {
      return canTakeWheel(this);
    },
    get stats() {
      return client.stats;
    },
    get time() {
      return client.time;
    },
    update(readControls) {
      const nowMs = clock.now();
      const seated = Boolean(crowd.me?.vehicle);
      client.update(readControls && (() => ({ ...readControls(), seated })));
      const elapsedS = (nowMs - updatedAtMs) / 1000;
      traffic.draw(elapsedS);
      crowd.draw(elapsedS);
      props.draw(elapsedS, readControls !== null);
      updatedAtMs = nowMs;
    },
    sweepBall: (from, to, radiusM) => scenery.surroundings?.collision.sweepBall(from, to, radiusM) ?? 1,
    vehicleOnRay(origin, direction) {
      return vehicleOnRay(this, origin, direction);
    },
    objectsChangedSince: (revision) => scenery.objectsChangedSince(revision),
    board: (vehicle) => askNow(() => client.request('board', { vehicle })),
    respawn: () => askNow(() => client.request('respawn', {})),
    edit(edit) {
      const json = JSON.stringify(edit);
      return askOnce(random, (requestId) => client.request('edit', { key: key(), requestId, json }));
    },
    undo: (edit) => askOnce(random, (requestId) => client.request('undo', { key: key(), requestId, edit })),
    askRole: async () => (await client.request('role', { key: key() })).role,
    say: (text) => askNow(() => client.request('say', { text })),
    kick: (player) => askNow(() => client.request('kick', { key: key(), player })),
    setSanction: (kind, identity, on) => askNow(() => client.request('sanction', { key: key(), kind, identity, on })),
    onLinkRevoked: (listener) => client.onEvent('linkRevoked', listener),
    onWreck: (listener) => client.onEvent('wrecked', listener),
    onChat: (listener) =>
      client.on('chat', ({ from: id, text }) => {
        const from = id === crowd.me?.id ? crowd.me : crowd.others.get(id ?? 0);
        if (from) listener({ from, text });
      }),
    retryNow: () => client.retryNow(),
    leave: () => client.leave(),
  };
}

function placeOf({ seat, vehicle, walker }: Readonly<PlayerState>): Vec3 {
  return seat && vehicle ? vehicle.position : walker.position;
}
