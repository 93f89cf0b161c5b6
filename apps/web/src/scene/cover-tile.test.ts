import { flatTerrain } from '@wingyard/game';
import { Box3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { createCoverTile } from './cover-tile.ts';
import { objectOf, treeAt } from './ground.fixture.ts';

const terrain = flatTerrain();
const GROUND_M = 2;

function plantsAmong(objects, [low, high] = [-16, 16]) {
  const area = new Box3(new Vector3(low, -Infinity, low), new Vector3(high, Infinity, high));
  const roots = createCoverTile(terrain, area, objects).getAttribute('root');
  const places = Array.from({ length: roots.count }, (_, index) => new Vector3().fromBufferAttribute(roots, index));
  return places.filter((place, index) => index === 0 || !place.equals(places[index - 1]));
}

test.each([0, 0.05, 0.3])('nothing grows through a slanting road %f m thick, and all grows beside it', (thickM) => {
  const road = objectOf(
    [
      [
        [8, thickM, 60],
        [0, 0, 0],
      ],
    ],
    [0, GROUND_M, 0],
    Math.PI / 4,
  );
  const fromMiddleM = ({ x, z }) => Math.abs(x - z) / Math.SQRT2;
  const isOn = (plant) => fromMiddleM(plant) < 4.2;
  const isBeside = (plant) => fromMiddleM(plant) > 4.4;
  expect(plantsAmong([]).filter(isOn).length).toBeGreaterThan(50);
  expect(plantsAmong([road]).filter(isOn)).toEqual([]);
  expect(plantsAmong([road]).filter(isBeside)).toEqual(plantsAmong([]).filter(isBeside));
});

test('grass grows under the crown of a tree', () => {
  const isUnder = ({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) < 3 && Math.hypot(x, z) > 0.8;
  const underOpenSky = plantsAmong([]).filter(isUnder);
  expect(underOpenSky.length).toBeGreaterThan(3);
  expect(plantsAmong([treeAt([0, GROUND_M, 0])]).filter(isUnder)).toEqual(underOpenSky);
});

test('nothing grows in the air beyond the edge of a flat world', () => {
  const furthestM = Math.max(...plantsAmong([], [112, 144]).flatMap(({ x, z }) => [x, z]));
  expect(furthestM).toBeGreaterThan(126);
  expect(furthestM).toBeLessThanOrEqual(128);
});
