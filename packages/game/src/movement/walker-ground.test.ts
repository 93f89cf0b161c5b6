import { describe, expect, test } from 'vitest';
import { loadPhysics } from '../physics/index.ts';
import { sampleTerrain } from '../terrain/terrain.ts';
import { GROUND, piece, sceneMaker, speeds } from './scene.fixture.ts';
import { walkerAnimation } from './walker.ts';

const open = sceneMaker(await loadPhysics());
const AHEAD = { forward: 1 };

/** Holds the controls, and expects an even pace with the feet on the ground once up to speed. */
function expectSteady(scene, seconds, controls, speed = controls.run ? 7 : 3) {
  scene.hold(0.25, controls);
  const states = scene.hold(seconds, controls);
  expect(Math.min(...speeds(states))).toBeGreaterThan(speed * 0.9);
  expect(Math.max(...speeds(states))).toBeLessThan(speed * 1.2);
  expect(new Set(states.map(walkerAnimation))).toEqual(new Set([controls.run ? 'run' : 'walk']));
  expect(states.filter((state) => state.airSteps > 0)).toEqual([]);
}

function hillside(gradient) {
  return { terrain: sampleTerrain(65, 4, (_, z) => 300 + gradient * z), start: [0, 300.4, 0] };
}

describe.each([false, true])('running: %s', (run) => {
  const seconds = run ? 1.2 : 3;

  describe.each([
    [1, 1],
    [1, 3],
    [2.25, 2.5],
  ])('stairs %f m high and %f m deep', (heightM, depthM) => {
    const flight = (_, index) =>
      piece('stairs', [0, GROUND + index * heightM, 1 + (index + 0.5) * depthM], [40, heightM, depthM]);
    const objects = Array.from({ length: 14 }, flight);

    test.each([0, 0.9])('are taken up and down at an even pace, at an angle of %f', (look) => {
      const scene = open({ objects });
      expectSteady(scene, seconds, { ...AHEAD, run, look });
      expect(scene.walker.position[1]).toBeGreaterThan(GROUND + 1.4);
      const stopped = scene.hold(0.3).at(-1);
      expect(scene.hold(1).at(-1)).toEqual(stopped);
      expectSteady(scene, seconds + 0.3, { forward: -1, run, look });
      expect(scene.walker.position[1]).toBeCloseTo(GROUND, 2);
    });
  });

  test.each([0.2, 0.7, 1.1])('a gradient of %f is taken up, across and down without drift', (gradient) => {
    for (const look of [0, Math.PI / 2, Math.PI]) {
      const scene = open(hillside(gradient));
      scene.hold(0.5);
      expectSteady(scene, 2, { ...AHEAD, run, look });
      const [x, , z] = scene.walker.position;
      expect(Math.abs(x * Math.cos(look) - z * Math.sin(look))).toBeLessThan(0.2);
    }
  });

  test('the feet keep to the ground over crests and bumps', () => {
    const terrain = sampleTerrain(65, 1, (_, z) => GROUND + (Math.abs(z) % 2) * 0.5);
    expectSteady(open({ terrain, start: [0, GROUND + 0.05, 0] }), 3, { ...AHEAD, run });
  });

  test('a wall of many blocks is slid along without catching', () => {
    const objects = Array.from({ length: 20 }, (_, index) => piece('block', [index * 2, GROUND, 1], [2, 3, 1]));
    const scene = open({ objects });
    expectSteady(scene, 3, { ...AHEAD, run, look: 1 }, (run ? 7 : 3) * Math.sin(1));
    expect(scene.walker.position[2]).toBeCloseTo(0.13, 2);
  });

  test('pushing into a corner does not shake', () => {
    const walls = [0.6, -0.6].map((yaw) => piece('block', [0, GROUND, 3], [20, 3, 0.2], [0, yaw, 0]));
    const scene = open({ objects: walls });
    scene.hold(3, { ...AHEAD, run, look: 0.2 });
    expect(Math.max(...speeds(scene.hold(1, { ...AHEAD, run, look: 0.2 })))).toBeLessThan(0.03);
    expect(scene.walker.position[2]).toBeLessThan(3);
  });
});

test.each([
  [0.45, 1, true],
  [0.45, 0.15, true],
  [0.55, 1, false],
])('a step of %f m, with the stick at %f, is climbed: %s', (heightM, forward, climbed) => {
  const scene = open({ objects: [piece('block', [0, GROUND, 21], [10, heightM, 40])] });
  expect(scene.hold(5, { forward }).at(-1).position[1]).toBeCloseTo(climbed ? GROUND + heightM : GROUND, 2);
});

test('a step is taken under a low ceiling only if there is room to stand on it', () => {
  const reach = (ceilingM) => {
    const step = piece('block', [0, GROUND, 6], [10, 0.2, 10]);
    const ceiling = piece('block', [0, GROUND + ceilingM, 0], [10, 0.1, 30]);
    return open({ objects: [step, ceiling] })
      .hold(2, AHEAD)
      .at(-1).position[2];
  };
  expect(reach(2.05)).toBeGreaterThan(5);
  expect(reach(1.85)).toBeLessThan(1);
});

test.each([0.2, 0.7, 1.1])('standing on a gradient of %f does not creep', (gradient) => {
  const scene = open(hillside(gradient));
  const landed = scene.hold(1).at(-1);
  expect(scene.hold(10).at(-1)).toEqual(landed);
  expect(landed.airSteps).toBe(0);
});

test('too steep a slope is slid down unharmed, and neither running nor jumping gets up it', () => {
  const terrain = sampleTerrain(65, 4, (_, z) => GROUND + Math.max(0, z) * 1.5);
  const scene = open({ terrain, start: [0, GROUND + 30.4, 20] });
  expect(scene.hold(6).at(-1)).toMatchObject({ airSteps: 0, deadSteps: 0, teleports: 0 });
  expect(scene.walker.position[1]).toBeLessThan(GROUND + 0.3);
  const heights = scene.hold(10, { ...AHEAD, run: true, jump: true }).map(({ position }) => position[1]);
  expect(Math.max(...heights)).toBeLessThan(GROUND + 2);
});

test('a standing walker falls when the floor is removed', () => {
  const scene = open({ objects: [piece('block', [0, GROUND, 0], [4, 3, 4])], start: [0, GROUND + 3, 0] });
  expect(scene.hold(1).at(-1).position[1]).toBe(GROUND + 3);
  scene.collision.removeObject(0);
  expect(scene.hold(1).at(-1).position[1]).toBeCloseTo(GROUND, 2);
});
