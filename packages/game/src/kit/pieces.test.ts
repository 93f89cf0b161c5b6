import { describe, expect, test } from 'vitest';
import { GROUND, piece, sceneMaker } from '../movement/scene.fixture.ts';
import { changes, groundSpeed, largest, rideMaker } from '../movement/vehicle.fixture.ts';
import { loadPhysics } from '../physics/index.ts';
import { PIECES } from './pieces.ts';

const physics = await loadPhysics();
const scene = sceneMaker(physics);
const ride = rideMaker(physics);

function placed(asset, x, z, quarterTurns = 0, y = 0) {
  return piece(asset, [x, GROUND + y, z], [1, 1, 1], [0, (quarterTurns * Math.PI) / 2, 0]);
}

function walkedThrough(objects, x = 0) {
  const states = scene({ objects, start: [x, GROUND, -2] }).hold(1.5, { forward: 1 });
  return states.at(-1).position[2] > 1;
}

test.each([undefined, 'hull'])('every piece builds with collision %s, as it is and stretched', (collision) => {
  const objects = Object.keys(PIECES).flatMap((asset, index) => [
    { ...placed(asset, 20, index), collision },
    { ...placed(asset, -20, index), collision, scale: [0.3, 2, 5] },
  ]);
  expect(() => scene({ objects })).not.toThrow();
});

describe('a walker', () => {
  test.each(['wall-door', 'gate', 'arch', 'flowers', 'bush', 'path', 'road', 'bridge', 'roof-barrel'])(
    'passes the %s',
    (asset) => expect(walkedThrough([placed(asset, 0, 0)])).toBe(true),
  );

  test.each([
    'wall',
    'wall-window',
    'wall-half',
    'fence-picket',
    'fence-rail',
    'board',
    'goal',
    'tree-round',
    'tree-pine',
  ])('is stopped by the %s', (asset) => expect(walkedThrough([placed(asset, 0, 0)])).toBe(false));

  test('passes a doorway off centre and on to a floor, but not the wall beside it', () => {
    const porch = [placed('wall-door', 0, 0), placed('floor', 0, 2)];
    expect(walkedThrough(porch, 0.4)).toBe(true);
    expect(walkedThrough(porch, 1.4)).toBe(false);
  });

  test('passes under the leaves of a tree', () => {
    expect(walkedThrough([placed('tree-round', 0, 0)], 1)).toBe(true);
  });
});

describe('a car', () => {
  test('drives on to, along and off a run of tiles at full speed, with no bump', () => {
    const tiles = ['road', 'road-zebra', 'road-junction', 'bridge', 'road-crossroads', 'road-corner'];
    const objects = tiles.map((asset, index) => placed(asset, 0, 16 + 8 * index));
    const car = ride('car', { objects, state: { velocity: [0, 0, 28] } });
    const states = car.holdUntil(({ position }) => position[2] > 70, { forward: 1 });
    const heights = states.map(({ position }) => position[1] - GROUND);
    expect(Math.min(...states.map(groundSpeed))).toBeGreaterThan(27.5);
    expect(largest(heights)).toBeGreaterThan(0.04);
    expect(largest(heights)).toBeLessThan(0.08);
    expect(largest(changes(heights))).toBeLessThan(0.015);
  });

  test('is carried by a curve, and not by the grass inside it', () => {
    const restingHeight = (x, z) => {
      const car = ride('car', { objects: [placed('road-curve', 0, 0)], start: [x, GROUND + 0.1, z] });
      return car.hold(1).at(-1).position[1] - GROUND;
    };
    expect(restingHeight(-0.5, -0.5)).toBeCloseTo(0.05, 1.7);
    expect(restingHeight(6, 6)).toBeCloseTo(0, 1.7);
  });

  test('fits through the gate', () => {
    const car = ride('car', { objects: [placed('gate', 0, 6)] });
    expect(car.hold(1.5, { forward: 1 }).at(-1).position[2]).toBeGreaterThan(12);
  });
});
