import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { loadPhysics } from '../physics/index.ts';
import { vehicleStateFields } from '../protocol/vehicle-state-fields.ts';
import { heightAt, sampleTerrain } from '../terrain/terrain.ts';
import { NEUTRAL_CONTROLS } from './controls.ts';
import { piece, seededRandom } from './scene.fixture.ts';
import { largest, Ride } from './vehicle.fixture.ts';
import { stepVehicle } from './vehicle.ts';
import { boxesOf, centreOf } from './vehicle-boxes.ts';
import { spawnVehicle } from './vehicle-state.ts';

const STEPS = 1500;
const YARD_M = 45;
/** A bowl with a level floor, and cliffs for a rim. */
const terrain = sampleTerrain(129, 4, (x, z) => 2 + Math.min(60, Math.max(0, Math.hypot(x, z) - 35) ** 2 / 40));
const [physics, otherPhysics] = await Promise.all([loadPhysics(), loadPhysics()]);

function clutter(random) {
  const pick = (...options) => options[Math.floor(random() * options.length)];
  const spot = () => pick(-1, 1) * Math.round(4 + random() * YARD_M);
  const objects = Array.from({ length: 120 }, () => {
    const scale = [pick(1, 4, 8), pick(0.1, 0.25, 0.25, 1, 3), pick(1, 4, 8)];
    const rotation = [pick(0, 0, 0, 0, random()), pick(0, 0, Math.PI / 2, random() * 6), 0];
    return piece(pick('block', 'ramp', 'ramp', 'stairs'), [spot(), pick(2, 2, 2, 2, 4), spot()], scale, rotation);
  });
  const parked = Array.from({ length: 12 }, (_, index) =>
    spawnVehicle({
      id: index * 1000 - 5000,
      kind: pick('car', 'plane'),
      scale: pick(0.5, 1),
      position: [spot(), 2, spot()],
      yaw: random() * 6,
    }),
  );
  return { objects, parked };
}

function rampage(scene, random) {
  const fresh = scene.vehicle;
  let held = null;
  return Array.from({ length: STEPS }, () => {
    if (scene.vehicle.fate !== 'sound' || Math.hypot(...scene.vehicle.position) > 120) scene.vehicle = fresh;
    if (random() < 0.03) {
      const stick = () => Math.round(random() * 4 - 2) / 2;
      const pedals = { forward: random() < 0.75 ? 1 : stick(), run: random() < 0.5, handbrake: random() < 0.1 };
      held = random() < 0.05 ? null : { ...NEUTRAL_CONTROLS, ...pedals, right: stick(), climb: stick() };
    }
    const controls = held && { ...held, upright: random() < 0.02, stepUp: random() < 0.02, stepDown: random() < 0.02 };
    return { before: scene.vehicle, controls, after: scene.step(controls) };
  });
}

function shuffled(items, random) {
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

function overTheWire(state) {
  return Object.fromEntries(
    Object.entries(vehicleStateFields).map(([name, field]) => [name, field.round(state[name])]),
  );
}

describe.each([
  ['car', 0.57, 1],
  ['car', 1, 2],
  ['car', 2.2, 3],
  ['plane', 0.5, 4],
  ['plane', 1.13, 5],
])('a %s of scale %d let loose in clutter, seed %i', (kind, scale, seed) => {
  const random = seededRandom(seed);
  const { objects, parked } = clutter(random);
  const scene = new Ride(physics, kind, { terrain, objects, scale });
  for (const vehicle of parked) scene.collision.setVehicle(vehicle.id, vehicle);
  const steps = rampage(scene, random);
  const depths = steps.map(({ after }) => {
    const obstacles = scene.collision.obstaclesNear(after.position, 6 * scale, after.id);
    return largest(boxesOf(after).flatMap((box) => obstacles.overlaps(box).map(({ depthM }) => depthM)));
  });
  scene.collision.dispose();

  test('any saved state replays to the same bits in another engine, built in another order', () => {
    const collision = otherPhysics.createCollision(terrain);
    for (const vehicle of parked) collision.setVehicle(vehicle.id, { ...vehicle, position: [0, 2, 0] });
    for (const vehicle of shuffled(parked, random)) collision.setVehicle(vehicle.id, vehicle);
    for (const [body, object] of shuffled([...objects.entries()], random)) collision.setObject(body, object);
    const differs = ({ before, controls, after }) =>
      !isDeepStrictEqual(stepVehicle(before, controls, collision), after);
    const differing = shuffled(steps, random).filter(differs);
    collision.dispose();
    expect(differing).toHaveLength(0);
  });

  test('the wire changes no state', () => {
    expect(steps.filter(({ after }) => !isDeepStrictEqual(overTheWire(after), after))).toEqual([]);
  });

  test('it touches things, but is never inside one, underground or flung', () => {
    const strides = steps.map(({ before, after }) =>
      Math.hypot(...centreOf(after).map((value, axis) => value - centreOf(before)[axis])),
    );
    const underground = steps.map(({ after }) => centreOf(after)).filter(([x, y, z]) => y < heightAt(terrain, x, z));
    expect(largest(depths)).toBeGreaterThan(0);
    expect(largest(depths)).toBeLessThan(0.02);
    expect(underground).toEqual([]);
    expect(largest(strides)).toBeLessThan(1.5);
  });
});
