import { flatTerrain } from '@wingyard/game';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { objectOf, terrainOf, treeAt, yardOf } from './ground.fixture.ts';
import { sunlightAt } from './ground-map.ts';
import { GroundShade } from './ground-shade.ts';

/** Shadows fall toward -X, as long as the thing is tall. */
const TO_SUN = new Vector3(1, 1, 0).normalize();
const FOCUS = new Vector3();
const ORIGIN = [0, 0, 0];

function shadeOf(...objects) {
  const yard = yardOf(...objects);
  const shade = new GroundShade(flatTerrain(), 256, TO_SUN);
  const update = () => shade.update(FOCUS, yard.obstacles);
  const isShaded = (x, z) => shade.texture.image.data[Math.floor(z + 128) * 256 + Math.floor(x + 128)] > 0;
  update();
  return { ...yard, shade, update, isShaded };
}

test('a tree shades the ground away from the sun, across the edge of a tile, and a road shades nothing', () => {
  const { isShaded } = shadeOf(
    treeAt([4, 2, 0]),
    objectOf(
      [
        [
          [8, 0.05, 8],
          [0, 0, 0],
        ],
      ],
      [40, 2, 0],
    ),
  );
  expect([-7, -4, -1, 2, 6].map((x) => isShaded(x, 2))).toEqual([false, true, true, true, false]);
  expect(isShaded(0, 4)).toBe(false);
  expect(isShaded(40, 0)).toBe(false);
});

test('the shade of a removed object goes, that of its neighbour stays, and a quiet frame sends nothing', () => {
  const felled = treeAt([4, 2, 10]);
  const { grid, shade, update, isShaded } = shadeOf(felled, treeAt([4, 2, 20]));
  const { version } = shade.texture;
  update();
  expect(shade.texture.version).toBe(version);

  grid.remove(felled);
  shade.noteChange(felled.box);
  update();
  expect([isShaded(-2, 10), isShaded(2, 10), isShaded(-2, 20)]).toEqual([false, false, true]);
  expect(shade.texture.version).toBe(version + 1);
});

test('much work is spread over frames, nearest first', () => {
  const woodAt = (place) => Array.from({ length: 200 }, () => treeAt(place));
  const { update, isShaded } = shadeOf(...woodAt([110, 2, 110]), ...woodAt([110, 2, 50]), ...woodAt([20, 2, 20]));
  expect([isShaded(16, 20), isShaded(106, 110)]).toEqual([true, false]);
  update();
  expect(isShaded(106, 110)).toBe(true);
});

test('a heap in one tile takes many frames, and the tile keeps its old shade until then', () => {
  const felled = treeAt([50, 2, 50]);
  const { grid, shade, update, isShaded } = shadeOf(felled);
  grid.remove(felled);
  for (let tree = 0; tree < 5000; tree++) grid.add(treeAt([20, 2, 20]));
  shade.noteChange(felled.box);
  for (let frame = 0; frame < 9; frame++) update();
  expect([isShaded(46, 50), isShaded(16, 20)]).toEqual([true, false]);
  for (let frame = 0; frame < 30; frame++) update();
  expect([isShaded(46, 50), isShaded(16, 20)]).toEqual([false, true]);
});

test('a few vast triangles count as much work', () => {
  const roofAt = (y) => objectOf([[[400, 1, 400], ORIGIN]], [0, y, 0]);
  const { update, isShaded } = shadeOf(...Array.from({ length: 50 }, () => roofAt(10)));
  expect(isShaded(120, 120)).toBe(false);
  for (let frame = 0; frame < 100; frame++) update();
  expect(isShaded(120, 120)).toBe(true);
});

test('an edit that changes no shade sends nothing', () => {
  const { grid, shade, update } = shadeOf(treeAt([4, 2, 10]));
  const { version } = shade.texture;
  const road = objectOf([[[8, 0.05, 8], ORIGIN]], [10, 2, 10]);
  grid.add(road);
  shade.noteChange(road.box);
  update();
  expect(shade.texture.version).toBe(version);
});

test('a cliff hides the sun from the ground at its foot, and no further than its height', () => {
  const cliff = terrainOf((x) => (x >= 0 ? 30 : 0));
  expect([-60, -12, 12].map((x) => sunlightAt(cliff, 32 + x / 4, 32, TO_SUN))).toEqual([1, 0, 1]);
});
