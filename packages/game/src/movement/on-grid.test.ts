import { field } from '@wingyard/net';
import { expect, test } from 'vitest';
import { generateIsland } from '../island/island.ts';
import { seededRandom } from '../math/random.ts';
import { loadPhysics } from '../physics/index.ts';
import { sandbox } from '../protocol/sandbox.ts';
import { NEUTRAL_CONTROLS } from './controls.ts';
import { stepPlayer } from './player.ts';
import { spawnVehicle } from './vehicle-state.ts';
import { spawnWalker } from './walker.ts';

const island = generateIsland();
const random = seededRandom(5);
const within = (most) => (2 * random() - 1) * most;
const pick = (items) => items[Math.floor(random() * items.length)];
const stateField = field.record(sandbox.state);
const roundInput = (input) =>
  Object.fromEntries(Object.entries(sandbox.input).map(([name, kind]) => [name, kind.round(input[name])]));

/** Beside or above one of the island's objects, and some high enough to die of the fall. */
function randomStart(kind) {
  const [x, y, z] = pick(island.objects).position;
  const place = { position: [x + within(6), y + pick([1, 3, 25]), z + within(6)], yaw: within(3) };
  const vehicle = kind === 'walker' ? null : spawnVehicle({ id: 7, kind, scale: pick([0.5, 1, 3]), ...place });
  return stateField.round({ walker: spawnWalker(place), seat: vehicle && 'driver', vehicle });
}

const randomHold = () => ({
  forward: pick([0, 1, -1, within(1)]),
  right: pick([0, 0, within(1)]),
  look: within(3),
  run: random() < 0.5,
  climb: pick([0, 1, -1]),
  handbrake: random() < 0.1,
});

const randomPresses = () =>
  Object.fromEntries(['jump', 'wave', 'exit', 'upright', 'stepUp', 'stepDown'].map((name) => [name, random() < 0.004]));

// The world's rule `moveRounds` rests on this: the host does not round what a step gives, while a client does.
test.each(['walker', 'car', 'plane'])("every step of a %s is on the wire's grid already", async (kind) => {
  const collision = (await loadPhysics()).createCollision(island.terrain);
  for (const [body, object] of island.objects.entries()) collision.setObject(body, object);
  for (let run = 0; run < 12; run++) {
    let state = randomStart(kind);
    let held = {};
    for (let step = 0; step < 320; step++) {
      if (step % 40 === 0) held = randomHold();
      const input = roundInput({ ...NEUTRAL_CONTROLS, ...held, ...randomPresses(), seated: Boolean(state.seat) });
      state = stepPlayer(state, input, { collision, spawn: island.spawn });
      expect(state).toEqual(stateField.round(state));
    }
  }
});
