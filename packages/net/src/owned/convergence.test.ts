import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_CORRECTION_TUNING } from '../index.ts';
import { Body, Car, CHANNELS, distance, openYard } from './yard.fixture.ts';

const RUNS = Number(process.env.OWNED_RUNS ?? 2);
const MAX_PLAYERS = 4;

const scene = () => ({ car: new Car([0, 0, 5]), crate: Object.assign(new Body(), { friction: 6 }) });

const ACTIONS = {
  join: (world, _, amount) => present(world).length < MAX_PLAYERS && world.arrive({ link: 'mobile', x: amount * 3 }),
  leave: (world, player) => present(world).length > 1 && player.client.leave(),
  cut: (_, player) => player.line.cut(),
  silence: (_, player) => player.line.silence(),
  hide: (_, player) => player.hide(),
  show: (_, player) => player.show(),
  scramble(world) {
    for (const { car } of present(world)) {
      car.shared.release();
      car.shared.possess();
      car.pedal = 1;
    }
  },
  release: (_, { car }) => car.shared.release(),
  hit(world, _, amount) {
    for (const [index, { crate }] of present(world).entries()) {
      crate.velocity = [amount, 0, index];
      crate.shared.claim();
    }
  },
  spawn: (_, { client }, amount) => client.spawn('crate', { position: [amount, 0, 0] }),
  remove: (_, { client }) => [...client.entities.values()].find(({ kind }) => kind === 'crate')?.remove(),
};

const action = fc.record({
  name: fc.constantFrom(...Object.keys(ACTIONS), 'scramble', 'join'),
  who: fc.nat(MAX_PLAYERS),
  amount: fc.integer({ min: -5, max: 5 }),
  waitMs: fc.integer({ min: 0, max: 700 }),
});

const present = (world) => world.players.filter(({ client }) => client.status !== 'closed');

/** Throws as soon as an epoch has meant two things, on the host or on any client. */
function watchGrants(world) {
  const seen = new Map();
  const mustAgree = (key, value) => {
    if ((seen.get(key) ?? value) !== value) throw new Error(`${key} is both ${seen.get(key)} and ${value}`);
    seen.set(key, value);
  };
  world.harness.everyFrame(() => {
    for (const { id, epoch, owner, possessor } of world.room.entities.values()) {
      if (!world.room.players.has(owner?.id)) throw new Error(`${id} has no owner in the room`);
      if (possessor && possessor !== owner) throw new Error(`${id} is possessed by one who does not own it`);
      mustAgree(`the owner of ${id} in epoch ${epoch}`, owner.id);
    }
    for (const { client } of present(world)) {
      for (const { id, epoch, owner, isControlled } of client.entities.values()) {
        if (owner !== null) mustAgree(`the owner of ${id} in epoch ${epoch}`, owner);
        if (isControlled) mustAgree(`the possessor of ${id} in epoch ${epoch}`, client.playerId);
      }
    }
  }, 30);
}

function settle(world) {
  for (const player of present(world)) {
    player.show();
    player.car.pedal = 0;
  }
  const isSettled = () => present(world).every(({ client }) => client.status === 'online');
  // A silenced line is noticed within 8 s.
  world.advance(8000);
  for (let seconds = 0; seconds < 20 && !isSettled(); seconds++) world.advance(1000);
  world.advance(3000);
}

test.each(CHANNELS)('joins, drops and contests on `mobile` leave one world, over $channel', ({ unreliable }) => {
  const property = fc.property(fc.nat(), fc.array(action, { minLength: 20, maxLength: 30 }), (seed, actions) => {
    const world = openYard({ seed, scene, unreliable });
    world.join({ link: 'mobile' });
    world.join({ link: 'mobile', x: 8 });
    watchGrants(world);
    for (const { name, who, amount, waitMs } of actions) {
      const players = present(world);
      ACTIONS[name](world, players[who % players.length], amount);
      world.advance(waitMs);
    }
    settle(world);

    const players = present(world);
    for (const { bodies, errors } of players) {
      expect(errors).toEqual([]);
      expect([...bodies.keys()].sort()).toEqual([...world.room.entities.keys()].sort());
    }
    for (const { id, owner } of world.room.entities.values()) {
      const bodies = players.map((player) => player.bodies.get(id));
      // One who left while cut off is still held, and their character is frozen where the host last heard of it.
      const truth = owner.isActive ? bodies.filter(({ shared }) => shared.isMine) : [bodies[0]];
      expect(truth).toHaveLength(1);
      expect(owner.isActive || owner.character.id === id).toBe(true);
      // A state is rounded to 0.0001 on each axis.
      for (const body of bodies)
        expect(distance(body, truth[0])).toBeLessThan(DEFAULT_CORRECTION_TUNING.deadzone + 1e-4);
    }
  });
  fc.assert(property, { seed: 7, numRuns: RUNS, endOnFailure: true });
});
