import { expect, test, vi } from 'vitest';
import { JoltCollision } from '../physics/jolt-collision.ts';
import { workshopScene } from './workshop.fixture.ts';
import { OWNER_KEY } from './world.fixture.ts';
import { GROUND, thing, vehiclesOf } from './yard.fixture.ts';

test('parked cars cost no collision work, and fall when the block or the car under them goes', async () => {
  const block = { ...thing('block', [0, 20], [8, 2, 8]), id: 'block' };
  const lower = { ...thing('car', [0, 20], [3, 3, 3]), id: 'lower', position: [0, GROUND + 2, 20] };
  const upper = { ...thing('car', [0, 20]), id: 'upper', position: [0, GROUND + 7, 20] };
  const scene = await workshopScene({ objects: [block, lower, upper] });
  const owner = await scene.enter('Owner', { key: OWNER_KEY, framesPerSecond: 20 });
  const heights = () => vehiclesOf(owner).map(({ position }) => position[1] - GROUND);
  scene.advance(3);
  const spies = ['obstaclesNear', 'setVehicle'].map((method) => vi.spyOn(JoltCollision.prototype, method));
  scene.advance(0.5);
  const calls = spies.map((spy) => spy.mock.calls.length);
  vi.restoreAllMocks();
  expect(calls).toEqual([0, 0]);

  await scene.edit(owner, { remove: [block.id] });
  scene.advance(4);
  expect(Math.min(...heights())).toBeCloseTo(0, 1);
  expect(Math.max(...heights())).toBeGreaterThan(2);
  await scene.edit(owner, { remove: [lower.id] });
  scene.advance(2);
  expect(heights()).toEqual([expect.closeTo(0, 1)]);
});
