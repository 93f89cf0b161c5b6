import { describe, expect, test } from 'vitest';
import { loadPhysics } from '../physics/index.ts';
import { sampleTerrain } from '../terrain/terrain.ts';
import { MAX_STEER } from './controls.ts';
import { GROUND, piece } from './scene.fixture.ts';
import { changes, groundSpeed, largest, rideMaker } from './vehicle.fixture.ts';
import { stepVehicle } from './vehicle.ts';
import { boxesOf } from './vehicle-boxes.ts';
import { spawnVehicle } from './vehicle-state.ts';

const ride = rideMaker(await loadPhysics());
const hillside = sampleTerrain(33, 4, (x, z) => 80 + 0.3 * x + 0.35 * z + 0.3 * Math.sin(x) * Math.cos(z));

function depthInOthers(vehicle, collision) {
  const obstacles = collision.obstaclesNear(vehicle.position, 30, vehicle.id);
  return largest(boxesOf(vehicle).flatMap((box) => obstacles.overlaps(box).map(({ depthM }) => depthM)));
}

function runEmpty(vehicles, collision, seconds) {
  let now = vehicles;
  for (let step = 0; step < seconds * 60; step++) {
    for (const vehicle of now) collision.setVehicle(vehicle.id, vehicle);
    now = now.map((vehicle) => stepVehicle(vehicle, null, collision));
  }
  return now;
}

describe.each(['car', 'plane'].flatMap((kind) => [0.5, 1, 4].map((scale) => [kind, scale])))(
  'a %s of scale %d',
  (kind, scale) => {
    test.each([[null], [{}]])('parks exactly, on the level, a hillside or a ramp, with controls %j', (controls) => {
      const ramp = { objects: [piece('ramp', [0, GROUND, 0], [60, 20, 60])], start: [0, GROUND + 10, 0] };
      for (const place of [{}, { terrain: hillside }, ramp]) {
        const scene = ride(kind, { scale, yaw: 1, ...place });
        const parked = scene.hold(4, controls).at(-1);
        expect(scene.step(controls)).toBe(parked);
        expect(parked).toMatchObject({ velocity: [0, 0, 0], airborne: false, fate: 'sound' });
        expect(Math.hypot(parked.position[0], parked.position[2])).toBeLessThan(0.5 * scale);
      }
    });

    test.each([0, 120])('falls when what it is parked on goes, calm for %i steps', (calmSteps) => {
      const scene = ride(kind, {
        scale,
        objects: [piece('block', [0, GROUND, 0], [60, 1, 60])],
        start: [0, GROUND + 1, 0],
      });
      scene.hold(1, null);
      scene.vehicle = { ...scene.vehicle, calmSteps };
      scene.collision.removeObject(0);
      expect(scene.hold(3, null).at(-1).position[1]).toBeCloseTo(GROUND, 2);
    });

    test.each([1, -1])('does not pass a wall 1 cm thick at top speed, from side %i', (side) => {
      const objects = [piece('block', [0, GROUND, 0], [2000, 60, 0.01])];
      for (let trial = 0; trial < 12; trial++) {
        const yaw = (side > 0 ? 0 : Math.PI) + [0, 0.5, -1.1][trial % 3];
        const start = [0, kind === 'car' ? GROUND : 20, -side * (20 + trial / 12)];
        const fast = {
          car: { velocity: [35 * Math.sin(yaw), 0, 35 * Math.cos(yaw)] },
          plane: { airborne: true, airspeed: 60 },
        };
        const states = ride(kind, { scale, objects, yaw, start, state: fast[kind] }).hold(1.6, {
          forward: 1,
          run: true,
        });
        const furthest = Math.max(...states.map(({ position }) => position[2] * side));
        expect(furthest).toBeLessThan(-0.9 * scale);
        expect(furthest).toBeGreaterThan(-5 * scale);
        expect(states.at(-1).fate).toBe(kind === 'car' ? 'sound' : 'crashed');
      }
    });

    test('is stopped by another vehicle, which stays parked', () => {
      const scene = ride(kind, { scale });
      const [other] = runEmpty(
        [spawnVehicle({ id: -7, kind: 'car', scale, position: [0, GROUND, 20], yaw: 1.57 })],
        scene.collision,
        1,
      );
      const states = scene.hold(5, { forward: kind === 'car' ? 1 : 0.15 });
      expect(largest(states.map(({ position }) => position[2]))).toBeLessThan(20 - 2.9 * scale);
      expect(groundSpeed(states.at(-1))).toBeLessThan(0.3);
      expect(stepVehicle(other, null, scene.collision)).toBe(other);
    });

    test.each([0, 0.4])('gets apart from a car that starts %d m from it, and both park on the ground', (gapM) => {
      const { collision, vehicle } = ride(kind, { scale });
      const other = spawnVehicle({ id: 2 ** 32 - 1, kind: 'car', scale, position: [0, GROUND, gapM], yaw: 0 });
      for (const each of runEmpty([vehicle, other], collision, 4)) {
        expect(depthInOthers(each, collision)).toBeLessThan(0.01);
        expect(each.position[1]).toBeCloseTo(GROUND, 2);
        expect(stepVehicle(each, null, collision)).toBe(each);
      }
    });

    test.each([0.05, 0.2])('backs out of a wedge of %d rad that it has driven into', (tilt) => {
      const headroomM = ((kind === 'car' ? 1.6 : 2.2) + 4 * tilt) * scale;
      const roof = piece('block', [0, GROUND + headroomM, 0], [60, 1, 200], [tilt, 0, 0]);
      const scene = ride(kind, { scale, objects: [roof], start: [0, GROUND, -2] });
      const jammed = scene.hold(4 + 3 * scale, { forward: 0.15 }).at(-1);
      expect(groundSpeed(jammed)).toBeLessThan(1);
      expect(depthInOthers(jammed, scene.collision)).toBeLessThan(0.02);
      expect(scene.hold(2, { forward: -1 }).at(-1).position[2]).toBeLessThan(jammed.position[2] - 3);
    });

    test('parks where a slope becomes too steep for its wheels', () => {
      const terrain = sampleTerrain(65, 4, (x, z) => GROUND + Math.max(0, Math.hypot(x, z) - 35) ** 2 / 40);
      const scene = ride(kind, { scale, terrain, yaw: 0.4 });
      scene.hold(9, { forward: kind === 'car' ? 0.6 : 0.15 });
      const parked = scene.hold(8, null).at(-1);
      expect(parked).toMatchObject({ fate: 'sound', airborne: false });
      expect(scene.step(null)).toBe(parked);
    });

    test('gets out of a block that is built round it', () => {
      const scene = ride(kind, { scale, objects: [piece('block', [0, GROUND - 1, 0], [60, 12, 60])] });
      const last = scene.hold(4, null).at(-1);
      expect(depthInOthers(last, scene.collision)).toBeLessThan(0.01);
      expect(last.position[1]).toBeCloseTo(GROUND + 11, 1);
      expect(last.fate).toBe('sound');
    });
  },
);

test('a car that runs into the back of a slower one falls in behind it instead of stopping', () => {
  const scene = ride('car', { state: { velocity: [0, 0, 35] } });
  const ahead = spawnVehicle({ id: 2, kind: 'car', scale: 1, position: [0, GROUND, 0], yaw: 0 });
  const states = Array.from({ length: 180 }, (_, step) => {
    scene.collision.setVehicle(2, { ...ahead, position: [0, GROUND, 10 + (step * 25) / 60] });
    return scene.step({ forward: 1, run: true });
  });
  expect(states.at(-1).position[2]).toBeLessThan(81);
  expect(Math.min(...changes(states.map(({ position }) => position[2]))) * 60).toBeGreaterThan(18);
});

describe.each(['car', 'plane'])('a %s', (kind) => {
  test('gains nothing from controls that are out of range', () => {
    const after = (controls) => ride(kind).hold(5, controls).at(-1);
    expect(after({ forward: 9, right: -Infinity, climb: 9 })).toEqual(
      after({ forward: 1, right: -MAX_STEER, climb: 1 }),
    );
    expect(after({ forward: NaN, right: NaN, climb: NaN })).toEqual(after({}));
  });

  test('leaves the state that it is given as it was, and moves no more once it is lost', () => {
    const scene = ride(kind);
    const before = scene.hold(3, { forward: 1 }).at(-1);
    const copy = structuredClone(before);
    scene.step({ forward: 1, right: 1 });
    expect(before).toEqual(copy);
    const sunk = { ...before, fate: 'sunk' };
    expect(stepVehicle(sunk, null, scene.collision)).toBe(sunk);
  });
});

test.each([
  [{ scale: 5 }, /scale 5; it needs from 0.5 to 4/],
  [{ kind: 'boat' }, /kind boat/],
  [{ position: [0, NaN, 0] }, /position \[0,NaN,0\]/],
  [{ yaw: Infinity }, /finite angles/],
  [{ id: 0.5 }, /whole number/],
])('a vehicle with %j is refused by name', (fault, message) => {
  const { collision, vehicle } = ride('car');
  const faulty = { ...vehicle, ...fault };
  expect(() => spawnVehicle(faulty)).toThrow(message);
  expect(() => collision.setVehicle(faulty.id, faulty)).toThrow(message);
});

test('a nudge joins the move, and a wall stops it', () => {
  const { vehicle, collision } = ride('car', { objects: [piece('block', [3, GROUND, 0], [0.2, 3, 10])] });
  expect(stepVehicle(vehicle, null, collision, [-5, 0, 0]).position[0]).toBeCloseTo(-5);
  expect(stepVehicle(vehicle, null, collision, [5, 0, 0]).position[0]).toBeCloseTo(1.95, 1);
});
