import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { loadPhysics } from '../physics/index.ts';
import { sampleTerrain } from '../terrain/terrain.ts';
import { NEUTRAL_CONTROLS } from './controls.ts';
import { GROUND, piece, Scene, seededRandom } from './scene.fixture.ts';
import { stepWalker, WALKER_COUNTS } from './walker.ts';

const STEPS = 15_000;
const YARD_M = 12;
const terrain = sampleTerrain(33, 4, (x, z) => GROUND + Math.max(0, x - 4) * 0.4 + Math.min(0, z + 4) * 0.6);

/** Pieces that overlap, with shared floors and walls: the ties that make order matter. */
function clutter(random) {
  const pick = (...options) => options[Math.floor(random() * options.length)];
  const spot = () => Math.round((random() * 2 - 1) * YARD_M);
  return Array.from({ length: 160 }, () => {
    const position = [spot(), GROUND + pick(0, 0, 0, 0, 0.25, 2), spot()];
    const scale = [pick(1, 2, 4), pick(0.25, 0.25, 0.25, 0.5, 1, 2), pick(1, 2, 4)];
    const rotation = [pick(0, 0, 0, 0, 0, random()), pick(0, 0, Math.PI / 2, random() * 6), 0];
    return piece(pick('block', 'block', 'ramp', 'stairs'), position, scale, rotation);
  });
}

function wander(scene, random) {
  let held = NEUTRAL_CONTROLS;
  return Array.from({ length: STEPS }, () => {
    const before = scene.walker;
    const [x, , z] = before.position;
    if (random() < 0.04) {
      const look = Math.hypot(x, z) > YARD_M ? Math.atan2(-x, -z) : random() * 7;
      held = { ...NEUTRAL_CONTROLS, look, forward: random() < 0.15 ? 0 : 1, run: random() < 0.5 };
    }
    const controls = { ...held, jump: random() < 0.01, wave: random() < 0.01 };
    return { before, controls, after: scene.step(controls) };
  });
}

function shuffled(items, random) {
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

function countDifferences(steps, scene) {
  const differs = ({ before, controls, after }) => !isDeepStrictEqual(stepWalker(before, controls, scene), after);
  return steps.filter(differs).length;
}

describe.each([1, 2, 14])('wandering through clutter, seed %i', async (seed) => {
  const random = seededRandom(seed);
  const objects = clutter(random);
  const spawn = { position: [0, GROUND + 6, 0], yaw: 0 };
  const scene = new Scene(await loadPhysics(), { terrain, objects, spawn });
  const steps = wander(scene, random);

  test('any saved state replays to the same bits, whatever was stepped before it', () => {
    expect(countDifferences(shuffled(steps, random), scene)).toBe(0);
  });

  test('so it does in another engine, whose objects came in another order and with another history', async () => {
    const other = new Scene(await loadPhysics(), { terrain, spawn });
    for (let change = 0; change < 1500; change++) other.collision.setObject(change % 300, objects[change % 151]);
    other.hold(1);
    for (let body = objects.length; body < 300; body++) other.collision.removeObject(body);
    for (const [body, object] of shuffled([...objects.entries()], random)) other.collision.setObject(body, object);
    expect(countDifferences(steps, other)).toBe(0);
  });

  test('the walker never ends up inside anything, nor hangs in the air', () => {
    expect(steps.filter(({ after }) => after.teleports !== 0 || after.deadSteps !== 0)).toHaveLength(0);
    const aloft = steps.map(({ after }) => (after.airSteps > 0 ? 'x' : ' ')).join('');
    expect(aloft).not.toContain('x'.repeat(120));
  });

  test('every state lies on the grids and within the counts', () => {
    const onGrid = (value, grid) => Object.is(Math.round(value / grid) * grid + 0, value);
    const isValid = (state) =>
      [...state.position, ...state.velocity, state.fallFromY].every((value) => onGrid(value, 1 / 4096)) &&
      onGrid(state.yaw, (2 * Math.PI) / 65536) &&
      Object.entries(WALKER_COUNTS).every(([name, most]) => state[name] >= 0 && state[name] <= most);
    expect(steps.filter(({ after }) => !isValid(after))).toEqual([]);
  });
});

test('order does not matter even on a heap that gives more contacts than Jolt keeps', async () => {
  const physics = await loadPhysics();
  const random = seededRandom(1);
  const slab = () =>
    piece('block', [random() - 0.5, GROUND, 2 + random()], [2, 0.25, 2], [random() / 20, random() * 6, 0]);
  const objects = Array.from({ length: 400 }, slab);
  const scene = new Scene(physics, { objects });
  const other = new Scene(physics, {});
  for (const [body, object] of [...objects.entries()].reverse()) other.collision.setObject(body, object);
  expect(other.hold(1.5, { forward: 1 })).toEqual(scene.hold(1.5, { forward: 1 }));
});
