import { describe, expect, test } from 'vitest';
import { loadPhysics } from '../physics/index.ts';
import { flatTerrain, heightAt, sampleTerrain } from '../terrain/terrain.ts';
import { NEUTRAL_CONTROLS } from './controls.ts';
import { dismount } from './dismount.ts';
import { GROUND, piece } from './scene.fixture.ts';
import { rideMaker } from './vehicle.fixture.ts';
import { spawnWalker, stepWalker } from './walker.ts';

const ride = rideMaker(await loadPhysics());
const spawn = { position: [50, GROUND, 50], yaw: 0 };

function walk(walker, collision, seconds, controls = {}) {
  let now = walker;
  return Array.from({ length: seconds * 60 }, () => {
    now = stepWalker(now, { ...NEUTRAL_CONTROLS, ...controls }, { collision, spawn });
    return now;
  });
}

/** Gets out, and checks that the walker has room and stays where they are put. */
function leave({ vehicle, collision }, seat = 'driver') {
  const walker = dismount(vehicle, seat, collision, 5);
  collision.setVehicle(vehicle.id, vehicle);
  expect(collision.characterFits(walker.position)).toBe(true);
  const later = walk(walker, collision, 0.5).at(-1);
  expect(later).toMatchObject({ teleports: 5, deadSteps: 0, airSteps: 0, spared: false, yaw: vehicle.yaw });
  for (const axis of [0, 1, 2]) expect(later.position[axis]).toBeCloseTo(walker.position[axis], 1);
  return walker.position;
}

describe.each(['car', 'plane'].flatMap((kind) => [0.5, 1, 4].map((scale) => [kind, scale])))(
  'a %s of scale %d',
  (kind, scale) => {
    const halfWidthM = (kind === 'car' ? 0.95 : 4) * scale;
    const halfLengthM = (kind === 'car' ? 2 : 3.2) * scale;
    const wallAtX = (x) => piece('block', [x, GROUND, 0], [0.05, 12, 60]);
    const wallAtZ = (z) => piece('block', [0, GROUND, z], [60, 12, 0.05]);

    test('the driver gets out on the left and the passenger on the right, wherever the collision has the vehicle', () => {
      const scene = ride(kind, { scale, yaw: Math.PI / 2 });
      const [, y, z] = leave(scene);
      expect(y).toBeCloseTo(GROUND, 1);
      expect(z).toBeLessThan(-0.5 * scale);
      expect(z).toBeGreaterThan(-halfWidthM - 1);
      expect(leave(scene, 'passenger')[2]).toBeCloseTo(-z, 2);
      scene.collision.setVehicle(scene.vehicle.id, { ...scene.vehicle, position: [0, GROUND, z] });
      expect(leave(scene)[2]).toBe(z);
    });

    test('beside a thin wall, they stay on its near side', () => {
      expect(leave(ride(kind, { scale, objects: [wallAtX(halfWidthM + 0.05)] }))[0]).toBeLessThan(halfWidthM);
    });

    test('wedged in a garage, they get out behind', () => {
      const roof = piece('block', [0, GROUND + Math.max(2, 2.2 * scale), 0], [60, 0.1, 60]);
      const objects = [wallAtX(halfWidthM + 0.05), wallAtX(-halfWidthM - 0.05), wallAtZ(halfLengthM + 0.05), roof];
      const [x, y, z] = leave(ride(kind, { scale, objects }));
      expect(Math.abs(x)).toBeLessThan(halfWidthM);
      expect(y).toBeCloseTo(GROUND, 1);
      expect(z).toBeLessThan(halfLengthM);
    });

    test('on a hillside, both get out onto the ground', () => {
      const terrain = sampleTerrain(33, 4, (x) => 60 + 0.5 * x);
      const scene = ride(kind, { scale, terrain });
      scene.hold(2, null);
      for (const seat of ['driver', 'passenger']) {
        const [x, y, z] = leave(scene, seat);
        expect(y - heightAt(terrain, x, z)).toBeLessThan(0.1);
      }
    });
  },
);

describe.each([0.5, 1, 4])('a car of scale %d', (scale) => {
  test.each([1.5, 3])('overturned by %d rad next to a wall, it lets them out on the free side', (roll) => {
    const scene = ride('car', { scale, start: [0, GROUND + 2 * scale, 0], state: { roll, airborne: true } });
    scene.hold(3, null);
    const [centreX] = scene.vehicle.position;
    scene.collision.setObject(0, piece('block', [centreX + 1.1 * scale, GROUND, 0], [0.05, 12, 60]));
    for (const seat of ['driver', 'passenger']) {
      const [x, y] = leave(scene, seat);
      expect(x).toBeLessThan(centreX + scale);
      expect(y).toBeCloseTo(GROUND, 1);
    }
  });

  test('walled in on all sides, it lets them out onto its roof', () => {
    const sides = [-1, 1].map((side) => piece('block', [side * (0.95 * scale + 0.1), GROUND, 0], [0.1, 12, 30]));
    const ends = [-1, 1].map((side) => piece('block', [0, GROUND, side * (2 * scale + 0.1)], [30, 12, 0.1]));
    const { vehicle, collision } = ride('car', { scale, objects: [...sides, ...ends] });
    collision.setVehicle(vehicle.id, vehicle);
    const [x, y, z] = walk(dismount(vehicle, 'driver', collision, 0), collision, 1).at(-1).position;
    expect([x, z]).toEqual([0, 0]);
    expect(y).toBeCloseTo(GROUND + 1.5 * scale, 1);
  });

  test('a walker cannot pass through it, and can stand on it', () => {
    const scene = ride('car', { scale: Math.min(scale, 3) });
    const { scale: size } = scene.step(null);
    const blocked = walk(spawnWalker({ position: [-6, GROUND, 0], yaw: 0 }), scene.collision, 3, {
      forward: 1,
      look: Math.PI / 2,
    });
    expect(blocked.at(-1).position[0]).toBeCloseTo(-0.95 * size - 0.37, 1);
    const dropped = walk(spawnWalker({ position: [0, GROUND + 8, 0], yaw: 0 }), scene.collision, 2);
    expect(dropped.at(-1).position[1]).toBeCloseTo(GROUND + 1.5 * size, 1);
    scene.collision.removeVehicle(scene.vehicle.id);
    expect(walk(dropped.at(-1), scene.collision, 2).at(-1).position[1]).toBeCloseTo(GROUND, 1);
  });

  test.each([10, 35])('a walker whom it runs into at %i m/s is moved aside once, unharmed', (speed) => {
    const scene = ride('car', { scale, state: { velocity: [0, 0, speed] } });
    let walker = spawnWalker({ position: [-0.1, GROUND, 15], yaw: 0 });
    for (let step = 0; step < 180; step++) {
      scene.step({ forward: speed / 35, run: true });
      walker = stepWalker(walker, NEUTRAL_CONTROLS, { collision: scene.collision, spawn });
    }
    expect(walker).toMatchObject({ deadSteps: 0, teleports: 1, airSteps: 0 });
    expect(walker.position[0]).toBeLessThan(-0.95 * scale);
    expect(Math.abs(walker.position[2] - 15)).toBeLessThan(3 * scale);
  });
});

test('at the edge of a drop, they get out on the side that has ground', () => {
  const objects = [piece('block', [-9, GROUND, 0], [20, 30, 40])];
  expect(leave(ride('car', { objects, start: [0, GROUND + 30, 0] }))[0]).toBeLessThan(0);
  expect(leave(ride('car', { terrain: flatTerrain(), start: [127, GROUND, 0] }))[0]).toBeLessThan(127);
});

test('leaving in flight is a fall that does not kill, but the next one does', () => {
  const { vehicle, collision } = ride('plane', { start: [0, 120, 0], state: { airborne: true, roll: 0.5 } });
  collision.setVehicle(vehicle.id, vehicle);
  const walker = dismount(vehicle, 'driver', collision, 0);
  expect(Math.abs(walker.position[1] - 120)).toBeLessThan(1);
  expect(collision.characterFits(walker.position)).toBe(true);
  const landed = walk(walker, collision, 5).at(-1);
  expect(landed).toMatchObject({ deadSteps: 0, airSteps: 0, spared: false });
  expect(walk({ ...landed, position: [20, 40, 0] }, collision, 3).at(-1).deadSteps).toBeGreaterThan(0);
});

test('getting out of a vehicle at the very limit of positions ends, somewhere in the world', async () => {
  const collision = (await loadPhysics()).createCollision(flatTerrain());
  const car = {
    id: 1,
    kind: 'car',
    scale: 1,
    position: [-1.8125, 1.82, -2048],
    pitch: 0,
    yaw: 0,
    roll: 0,
    airborne: false,
  };
  const { position } = dismount(car, 'driver', collision, 0);
  collision.dispose();
  expect(position.every((coordinate) => Math.abs(coordinate) <= 2048)).toBe(true);
});
