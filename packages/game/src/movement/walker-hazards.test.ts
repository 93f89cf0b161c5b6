import { describe, expect, test } from 'vitest';
import { loadPhysics } from '../physics/index.ts';
import { flatTerrain, sampleTerrain } from '../terrain/terrain.ts';
import { GROUND, piece, sceneMaker, speeds } from './scene.fixture.ts';
import { STEP_HZ, spawnWalker, walkerAnimation } from './walker.ts';

const open = sceneMaker(await loadPhysics());
const AHEAD = { forward: 1 };
const isDead = (walker) => walkerAnimation(walker) === 'death';

describe('falling', () => {
  test.each([
    [14.9, false],
    [15.1, true],
  ])('off a %f m tower kills: %s', (heightM, fatal) => {
    const scene = open({ objects: [piece('block', [0, GROUND, 0], [2, heightM, 2])], start: [0, GROUND + heightM, 0] });
    scene.holdUntil((walker) => walker.position[1] < GROUND + 0.01, AHEAD);
    expect(scene.hold(0.1).some(isDead)).toBe(fatal);
  });

  test('the dead lie still for 3 s whatever is pressed, and then respawn', () => {
    const spawn = { position: [20, GROUND, 5], yaw: 1 };
    const scene = open({ spawn, start: [0, 40, 0] });
    scene.walker.teleports = 7;
    scene.holdUntil(isDead);
    const states = scene.holdUntil((walker) => !isDead(walker), { ...AHEAD, jump: true, wave: true });
    expect(states).toHaveLength(3 * STEP_HZ);
    expect(states.at(-2).position).toEqual(states[0].position);
    expect(states.at(-2).teleports).toBe(7);
    expect(states.at(-1)).toEqual({ ...spawnWalker(spawn), spared: true });
  });

  test('at full speed does not pass through a thin floor', () => {
    const scene = open({ objects: [piece('block', [0, 20, 0], [4, 0.02, 4])], start: [0, 900, 0] });
    expect(scene.holdUntil(isDead).at(-1).position[1]).toBeCloseTo(20.02, 2);
  });

  test.each([
    [10, false],
    [1.5, false],
    [0.5, true],
  ])('from 60 m into water %f m deep kills: %s', (depthM, fatal) => {
    const scene = open({ terrain: flatTerrain({ heightM: -depthM }), start: [0, 60, 0] });
    expect(scene.hold(8).some(isDead)).toBe(fatal);
  });
});

test.each([GROUND, -10])('leaving a world whose ground is at %f m kills, and respawns', (heightM) => {
  const spawn = { position: [0, GROUND, 0], yaw: 0 };
  const scene = open({ terrain: flatTerrain({ heightM }), spawn, start: [0, GROUND, 120] });
  expect(scene.holdUntil(isDead, { ...AHEAD, run: true }).at(-1).position[2]).toBeCloseTo(128, 0);
  expect(scene.hold(3).at(-1)).toEqual({ ...spawnWalker(spawn), spared: true, teleports: 1 });
});

describe('water', () => {
  const sea = flatTerrain({ heightM: -10 });

  test('a walker floats up, comes to rest with their head out, and swims more slowly than they walk', () => {
    const scene = open({ terrain: sea, start: [0, -9, 0] });
    const floating = scene.hold(6).at(-1);
    expect(floating.position[1]).toBeCloseTo(-1.125, 2);
    expect(scene.hold(2).at(-1)).toEqual(floating);
    expect(speeds(scene.hold(1, AHEAD)).at(-1)).toBeCloseTo(1.8, 1);
  });

  test.each([0.1, 1])('a shore with a gradient of %f is waded into and out of, with no jump clip', (gradient) => {
    const scene = open({ terrain: sampleTerrain(65, 4, (_, z) => -z * gradient), start: [0, 0.2, 0] });
    const states = [...scene.hold(8, AHEAD), ...scene.holdUntil(({ position }) => position[1] > 0.5, { forward: -1 })];
    expect(Math.min(...states.map(({ position }) => position[1]))).toBeLessThan(-1.1);
    expect(states.map(walkerAnimation)).not.toContain('jump');
  });

  test('a swimmer climbs stairs that reach into the water', () => {
    const scene = open({ terrain: sea, objects: [piece('stairs', [0, -1.6, 4], [4, 2, 3])], start: [0, -1.125, 0] });
    expect(Math.max(...scene.hold(4, AHEAD).map(({ position }) => position[1]))).toBeCloseTo(0.4, 2);
  });

  test('a swimmer jumps onto a jetty', () => {
    const scene = open({ terrain: sea, objects: [piece('block', [0, -3, 6], [4, 3.7, 10])], start: [0, -1.125, 0] });
    scene.hold(1, AHEAD);
    scene.step({ ...AHEAD, jump: true });
    expect(scene.hold(1.5, AHEAD).at(-1).position[1]).toBeCloseTo(0.7, 2);
  });
});

test.each([
  ['a small block', [piece('block', [0, GROUND, 0], [1, 1, 1])]],
  ['a wide slab', [piece('block', [0, GROUND, 0], [100, 3, 100])]],
  ['a huge block', [piece('block', [0, -50, 0], [150, 300, 150])]],
  ['a roof at head height', [piece('block', [0, GROUND + 1.4, 0], [30, 0.3, 30])]],
  ['stairs', [piece('stairs', [0, GROUND, 0], [6, 5, 6])]],
  ['a narrow gap', [-1.2, 1.2].map((x) => piece('block', [x, GROUND, 0], [2, 5, 6]))],
])('a walker gets out of %s, unharmed', (_, objects) => {
  const scene = open({ objects });
  const states = scene.hold(2);
  expect(scene.collision.characterFits(scene.walker.position)).toBe(true);
  expect(scene.walker).toMatchObject({ airSteps: 0, teleports: 1 });
  expect(scene.walker.position[1]).toBeGreaterThan(GROUND - 0.01);
  expect(states.some(isDead)).toBe(false);
});

test('a walker under the terrain comes up', () => {
  const scene = open({ terrain: flatTerrain({ heightM: 50 }), start: [0, 10, 0] });
  expect(scene.hold(1).at(-1).position[1]).toBeCloseTo(50, 2);
});
