import { generateIsland, heightAt } from '@wingyard/game';
import { Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { QUALITIES } from './quality.ts';
import { TerrainMesh } from './terrain-mesh.ts';
import { choosePatches } from './terrain-patches.ts';

const { terrain } = generateIsland();
const SIZES = Object.values(QUALITIES).map(({ patchCells }) => patchCells);
const PLACES = [
  [0, -568],
  [-101.3, 37.7],
  [-385.5, -440.1],
  [890, 890],
];

test.each(SIZES)('patches of %i cells cover the ground once, in under a third of its triangles', (cells) => {
  const side = terrain.samples - 1;
  for (const [x, z] of PLACES) {
    const patches = choosePatches(terrain, cells, x, z);
    const covered = new Uint8Array(side * side);
    for (const { column, row, stride } of patches) {
      for (let down = row; down < Math.min(side, row + cells * stride); down++) {
        for (let across = column; across < Math.min(side, column + cells * stride); across++)
          covered[down * side + across]++;
      }
    }
    expect(new Set(covered)).toEqual(new Set([1]));
    expect(patches.length * cells ** 2).toBeLessThan(side ** 2 / 3);
  }
});

test.each(SIZES)('with %i cells, the ground drawn near the player is the ground walked on', (cells) => {
  const ground = new TerrainMesh({ terrain }, cells);
  for (const [x, z] of PLACES.slice(0, 3)) {
    ground.update(new Vector3(x, 0, z));
    for (const offset of [-24.1, -1.3, 0.7, 23.9]) {
      const ray = new Raycaster(new Vector3(x + offset, 500, z - offset * 0.6), new Vector3(0, -1, 0));
      expect(ray.intersectObject(ground.root)[0].point.y).toBeCloseTo(
        heightAt(terrain, x + offset, z - offset * 0.6),
        3,
      );
    }
  }
});
