import { expect, test } from 'vitest';
import { generateIsland } from '../island/island.ts';
import { loadPhysics } from '../physics/index.ts';
import { createDriver, createPilot } from './autopilot.ts';
import { GROUND, piece } from './scene.fixture.ts';
import { groundSpeed, PLAIN, rideMaker } from './vehicle.fixture.ts';
import { forwardSpeed } from './vehicle-state.ts';

const ride = rideMaker(await loadPhysics());
const island = generateIsland();

function run(scene, autopilot, seconds, staleSteps) {
  const states = [scene.vehicle];
  for (let step = 0; step < seconds * 60; step++) {
    const seen = states[Math.max(0, step - staleSteps)];
    states.push(scene.step(autopilot({ ...seen, speed: forwardSpeed(seen) })));
  }
  return states;
}

const share = (states, holds) => states.filter(holds).length / states.length;

test.each([
  ['car-1', 1, 0],
  ['car-2', 2, 18],
  ['plane-1', 3, 0],
  ['plane-1', 4, 18],
])('from pad %s, seed %i roams for five minutes on a pose that is %i steps old', (id, seed, staleSteps) => {
  const { asset, position, rotation } = island.objects.find((object) => object.id === id);
  const autopilot = (asset === 'car' ? createDriver : createPilot)(seed, island.terrain, island.objects);
  const states = run(ride(asset, { ...island, start: position, yaw: rotation[1] }), autopilot, 300, staleSteps);
  expect(states.at(-1).fate).toBe('sound');
  expect(share(states, (state) => groundSpeed(state) > 8)).toBeGreaterThan(0.8);
  expect(share(states, ({ airborne }) => airborne === (asset === 'plane'))).toBeGreaterThan(0.95);
  expect(share(states, ({ steer }) => steer > 0.2)).toBeGreaterThan(0.1);
  expect(share(states, ({ steer }) => steer < -0.2)).toBeGreaterThan(0.1);
});

test('a driver rights an overturned car and backs out of a dead end', () => {
  const sides = [-3, 3].map((x) => piece('block', [x, GROUND, 0], [1, 3, 6]));
  const objects = [...sides, piece('block', [0, GROUND, 3], [7, 3, 1])];
  const scene = ride('car', { objects, start: [0, GROUND + 1.6, 0], state: { roll: 3.1 } });
  const { position } = run(scene, createDriver(1, PLAIN), 40, 18).at(-1);
  expect(Math.hypot(position[0], position[2])).toBeGreaterThan(50);
});

test('a seed always drives the same way, and another seed another', () => {
  const endOf = (seed) => run(ride('car'), createDriver(seed, PLAIN), 10, 0).at(-1);
  expect(endOf(1)).toEqual(endOf(1));
  expect(endOf(1)).not.toEqual(endOf(2));
});
