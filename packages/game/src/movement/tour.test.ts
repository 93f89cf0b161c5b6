import { expect, test } from 'vitest';
import { generateIsland } from '../island/island.ts';
import { loadPhysics } from '../physics/index.ts';
import { flatTerrain, heightAt } from '../terrain/terrain.ts';
import { ANIMATIONS } from './animation.ts';
import { speeds } from './scene.fixture.ts';
import { islandSurroundings, recordTour } from './tour.fixture.ts';
import { STEP_HZ, spawnWalker, stepWalker, walkerAnimation } from './walker.ts';

const physics = await loadPhysics();
const island = generateIsland();
const { controls, states } = recordTour(islandSurroundings(physics, island), 300 * STEP_HZ);
const grounded = states.filter((state) => state.airSteps === 0);

function secondsStandingOn(asset) {
  const collision = physics.createCollision(flatTerrain({ heightM: -100 }));
  for (const [body, object] of island.objects.entries()) {
    if (object.asset === asset) collision.setObject(body, object);
  }
  const touching = grounded.filter(({ position: [x, y, z] }) => !collision.characterFits([x, y - 0.1, z]));
  collision.dispose();
  return touching.length / STEP_HZ;
}

test.each(['stairs', 'ramp', 'block'])('five minutes of the tour spend over 10 s on a %s', (asset) => {
  expect(secondsStandingOn(asset)).toBeGreaterThan(10);
});

test('it crosses sloping terrain and swims', () => {
  const onSlope = grounded.filter(({ position: [x, y, z] }) => {
    const ground = heightAt(island.terrain, x, z);
    return Math.abs(y - ground) < 0.05 && Math.abs(heightAt(island.terrain, x, z + 1) - ground) > 0.1;
  });
  const swimming = grounded.filter(({ position: [x, y, z] }) => y < -1 && y > heightAt(island.terrain, x, z) + 0.2);
  expect(onSlope.length / STEP_HZ).toBeGreaterThan(10);
  expect(swimming.length / STEP_HZ).toBeGreaterThan(5);
});

test('it slides along a wall', () => {
  const sliding = speeds(states).filter((speed, index) => {
    const { position, velocity } = states[index + 1];
    const heldBack = Math.abs(position[2] - states[index].position[2]) < 0.001 && velocity[2] < -0.4;
    return heldBack && speed > 1;
  });
  expect(sliding.length / STEP_HZ).toBeGreaterThan(3);
});

test('it plays every clip, laps without getting stuck, and is moved at once only by a respawn', () => {
  expect(new Set(states.map(walkerAnimation))).toEqual(new Set(ANIMATIONS));
  const beforeTeleports = states.filter((state, index) => state.teleports !== (states[index + 1] ?? state).teleports);
  expect(beforeTeleports.map((state) => state.deadSteps)).toEqual([1, 1, 1]);
});

test('a late joiner who got the objects in another order replays it to the bit', () => {
  const collision = physics.createCollision(island.terrain);
  for (const [body, object] of [...island.objects.entries()].reverse()) collision.setObject(body, object);
  let walker = spawnWalker(island.spawn);
  const replayed = controls.map((input) => {
    walker = stepWalker(walker, input, { collision, spawn: island.spawn });
    return walker;
  });
  expect(replayed).toEqual(states);
  collision.dispose();
});
