import { KIT } from '@wingyard/art/catalog';
import { flatTerrain } from '@wingyard/game';
import { Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { distanceToGround } from './ground-ray.ts';
import { restOn } from './resting.ts';
import { snapAngle, snapFactor, snapMove } from './snapping.ts';

const piece = (id) => KIT.find((each) => each.id === id);
const standing = (id, position) => ({ group: piece(id).group, position, topY: position[1] + piece(id).size[1] });
const ground = (x, z) => ({ point: [x, 2, z], normal: [0, 1, 0], object: null });
const level = (...neighbours) => ({ heightAt: () => 2, neighbours });

test('the grid suits the piece, unless one is chosen or snapping is off', () => {
  const at = (id, snap) => restOn(ground(5.3, -2.8004), piece(id), snap, level());
  expect(at('block', 'auto')).toEqual([5.5, 2, -3]);
  expect(at('wall', 'auto')).toEqual([6, 2, -2]);
  expect(at('road', 'auto')).toEqual([4, 2, -4]);
  expect(at('wall', 1)).toEqual([5, 2, -3]);
  expect(at('wall', 0)).toEqual([5.3, 2, -2.8]);
});

test('on uneven ground a wall keeps level with its neighbour, but a tree does not', () => {
  const around = level(standing('wall', [0, 2.3, 0]));
  expect(restOn(ground(4, 0), piece('wall'), 'auto', around)).toEqual([4, 2.3, 0]);
  expect(restOn(ground(4, 0), piece('tree-pine'), 'auto', around)).toEqual([4, 2, 0]);
});

test('a block goes on top of another, or beside it in the same course', () => {
  const object = standing('block', [1, 3, 1]);
  const against = (point, normal) => restOn({ point, normal, object }, piece('block'), 'auto', level(object));
  expect(against([1.1, 4, 0.9], [0, 1, 0])).toEqual([1, 4, 1]);
  expect(against([1.5, 3.7, 0.9], [1, 0, 0])).toEqual([2, 3, 1]);
});

test('a wall at a floor’s edge stands as low as one on the ground, while a table stands on the floor', () => {
  const floor = standing('floor', [0, 2, 0]);
  const surface = { point: [0, 2.2, 1.8], normal: [0, 1, 0], object: floor };
  expect(restOn(surface, piece('wall'), 'auto', level(floor))).toEqual([0, 2, 2]);
  expect(restOn(surface, piece('table'), 'auto', level(floor))).toEqual([0, 2.2, 2]);
});

test.each([
  ['plaza', 2],
  ['paving', 2],
  ['road', 2.05],
])('a block on the %s stands where a walker does, at %d m', (id, y) => {
  const object = standing(id, [0, 2, 0]);
  const surface = { point: [1, object.topY, 1], normal: [0, 1, 0], object };
  expect(restOn(surface, piece('block'), 'auto', level(object))).toEqual([1, y, 1]);
});

test.each([
  ['the outside of a wall', { point: [1.6, 3, -2.15], normal: [0, 0, -1], object: standing('wall', [0, 2, -2]) }],
  ['the inside of a wall', { point: [0.4, 3, 1.85], normal: [0, 0, -1], object: standing('wall', [0, 2, 2]) }],
  ['the ground inside', ground(0.4, 0.3)],
])('a roof pointed at %s lands on the room', (_name, surface) => {
  const walls = [-2, 2].flatMap((side) => [standing('wall', [0, 2, side]), standing('wall', [side, 2, 0])]);
  expect(restOn(surface, piece('roof-hip'), 'auto', level(...walls))).toEqual([0, 5, 0]);
});

test('a long room takes a roof over each half, and a gable end on its wall', () => {
  const sides = [-2, 2].flatMap((x) => [standing('wall', [x, 2, 0]), standing('wall', [x, 2, 4])]);
  const around = level(...sides, standing('wall', [0, 2, -2]), standing('wall', [0, 2, 6]));
  expect(restOn(ground(0, 1.5), piece('roof-gable'), 'auto', around)).toEqual([0, 5, 0]);
  expect(restOn(ground(0, 2.5), piece('roof-gable'), 'auto', around)).toEqual([0, 5, 4]);
  expect(restOn(ground(0, -1.8), piece('roof-gable-end'), 'auto', around)).toEqual([0, 5, -2]);
});

test('a dragged handle snaps only what it moves', () => {
  const by = snapMove([0.25, 2.1, 0.3], [1.1, 0.6, 0], 'auto');
  expect(by).toEqual([1.25, 0.5, 0]);
  expect(snapAngle(0.5, 1)).toBeCloseTo(Math.PI / 6);
  expect(snapAngle(0.5, 0)).toBe(0.5);
  expect(1.1 * snapFactor(1.4, 1.1, 1, 'auto')).toBeCloseTo(1.5);
});

test('a ray finds the ground, but not in the sky or past the world’s edge', () => {
  const reach = (...to) =>
    distanceToGround(flatTerrain(), new Ray(new Vector3(0, 5, 0), new Vector3(...to).normalize()));
  expect(reach(0, -3, 4)).toBeCloseTo(5, 3);
  expect(reach(0, 1, 4)).toBeNull();
  expect(reach(0, -1, 100)).toBeNull();
});
