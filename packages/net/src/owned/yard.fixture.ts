/** A small game for owned rooms: sliding bodies that record what the library does to them. */
import { defineGame, field, joinOwnedRoom, MoverCorrection, ownedRoom, RigidBodyCorrection } from '../index.ts';
import { Harness } from '../testing.ts';

export const STEP_MS = 1000 / 60;

const position = field.vector3({ min: -1000, max: 1000 });
export const yard = defineGame({
  name: 'yard',
  profile: { x: field.number({ min: -1000, max: 1000 }) },
  entities: { hero: { fields: { position } }, crate: { fields: { position } } },
  events: { dropped: { id: field.text({ maxLength: 64 }) } },
  requests: { drop: { ask: {}, reply: {} } },
});

export class Body {
  position;
  rotation = [0, 0, 0, 1];
  velocity = [0, 0, 0];
  angularVelocity = [0, 0, 0];
  /** Metres a second lost each second. */
  friction = 0;
  captures = 0;
  applied = [];
  correction = new RigidBodyCorrection({
    motion: 'dynamic',
    read: () => this.read(),
    setPosition: (value) => Object.assign(this, { position: value }),
    setRotation: (value) => Object.assign(this, { rotation: value }),
    setVelocity: (velocity, angularVelocity) => Object.assign(this, { velocity, angularVelocity }),
    setSleeping: () => {},
  });

  constructor(start = [0, 0, 0]) {
    this.position = [...start];
  }

  read() {
    const { position, rotation, velocity, angularVelocity } = this;
    const sleeping = Math.hypot(...velocity) === 0;
    return { position: [...position], rotation, velocity: [...velocity], angularVelocity, sleeping };
  }

  captureNetworkState() {
    this.captures++;
    return this.read();
  }

  applyNetworkState(state, context) {
    const outcome = this.correction.applyNetworkState(state, context);
    const { ageMs, sinceReceivedMs, snap, tuning } = context;
    this.applied.push({ state, outcome, ageMs, sinceReceivedMs, snap, tuning });
    return outcome;
  }

  step(seconds) {
    const speed = Math.hypot(...this.velocity);
    if (speed === 0) return;
    const kept = Math.max(0, speed - this.friction * seconds) / speed;
    this.velocity = this.velocity.map((part) => part * kept);
    this.position = this.position.map((part, axis) => part + this.velocity[axis] * seconds);
  }
}

export class Car extends Body {
  friction = 8;
  /** What the local player asks for, and what the library last gave. */
  pedal = 0;
  remote = null;
  inputs = [];

  captureLocalInput() {
    return { throttle: this.pedal };
  }

  applyRemoteInput(input) {
    this.remote = input;
    this.inputs.push(input);
  }

  step(seconds) {
    const throttle = this.shared.isControlled ? this.pedal : (this.remote?.throttle ?? 0);
    this.velocity = [Math.min(10, this.velocity[0] + throttle * 16 * seconds), this.velocity[1], this.velocity[2]];
    super.step(seconds);
  }
}

class Hero extends Car {
  correction = new MoverCorrection({
    read: () => this.read(),
    place: (state) => Object.assign(this, state),
    nudge: (offset) => Object.assign(this, { position: this.position.map((part, axis) => part + offset[axis]) }),
    setRotation: (rotation) => Object.assign(this, { rotation }),
  });
}

export const distance = (a, b) => Math.hypot(...a.position.map((part, axis) => part - b.position[axis]));

const DEFAULT_SCENE = () => ({ car: new Car([0, 0, 5]), crate: new Body() });

/** `scene` makes each client's own copy of the scene's entities, by id. */
export function openYard({ scene = DEFAULT_SCENE, rules = {}, seed, host, unreliable = false, ...options } = {}) {
  const world = { players: [], room: null };
  const create = (room) => {
    world.room = room;
    return {
      join: (player) => void room.spawnCharacter(player, 'hero', { position: [player.profile.x, 0, 0] }),
      ...rules,
    };
  };
  const rooms = [ownedRoom(yard, { scene: Object.keys(scene()), create, ...options })];
  const harness = new Harness({ rooms, seed, ...host });

  world.harness = harness;
  world.advance = (ms) => harness.advance(ms);
  world.ownerOf = (id) => world.room.entities.get(id).owner?.id ?? null;
  world.arrive = (settings) => {
    const player = makePlayer(harness, { scene, unreliable, ...settings });
    world.players.push(player);
    return player;
  };
  world.join = (settings) => {
    const player = world.arrive(settings);
    harness.advance(700);
    return player;
  };
  return world;
}

function makePlayer(harness, { scene, unreliable, link = 'wifi', x = 0, wrap = (connect) => connect, ...options }) {
  const connection = harness.connection(link, { unreliable });
  const bodies = new Map();
  const errors = [];
  const bind = (body, shared) => {
    bodies.set(shared.id, Object.assign(body, { shared }));
    shared.onExit(() => bodies.delete(shared.id));
    return body;
  };
  const client = joinOwnedRoom(yard, {
    ...connection,
    connect: wrap(connection.connect),
    profile: { x },
    onError: (error) => errors.push(error),
    spawners: {
      hero: (data, shared) => bind(new Hero(data.position), shared),
      crate: (data, shared) => bind(new Body(data.position), shared),
    },
    ...options,
  });
  const own = scene();
  for (const [id, body] of Object.entries(own)) bind(body, client.register(id, body));

  let stop = () => {};
  const player = {
    ...own,
    client,
    bodies,
    errors,
    line: connection.line,
    heroOf: (other) =>
      [...bodies.values()].find(({ shared }) => shared.kind === 'hero' && shared.owner === other.client.playerId),
    pause: () => stop(),
    play() {
      stop();
      stop = harness.everyFrame(() => {
        client.update(STEP_MS);
        for (const body of bodies.values()) body.step(STEP_MS / 1000);
      });
    },
    hide() {
      stop();
      client.setHidden(true);
    },
    show() {
      client.setHidden(false);
      player.play();
    },
  };
  player.play();
  return player;
}

/** The outcomes since `from`, with each run of one outcome given once. */
export function runsOf(body, from = 0) {
  return body.applied
    .slice(from)
    .map(({ outcome }) => outcome)
    .filter((outcome, index, all) => outcome !== all[index - 1]);
}

export const CHANNELS = [
  { channel: 'one reliable channel', unreliable: false },
  { channel: 'an unreliable channel too', unreliable: true },
];
