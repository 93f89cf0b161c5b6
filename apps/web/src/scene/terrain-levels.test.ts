import { expect, test } from 'vitest';
import { terrainOf } from './ground.fixture.ts';
import { createPatchGeometry } from './terrain-geometry.ts';
import { createLevels } from './terrain-levels.ts';

/** Level ground 12 m up, with a cutting 1.5 m deep for a road that runs between the vertices of coarser levels. */
const terrain = terrainOf((x, z) => (Math.abs(x - 0.3 * z - 6) < 7 && z < 40 ? 10.5 : 12));
const levels = createLevels(terrain, 8);

test.each([2, 4, 8])('ground of stride %i buries no road, and stays put away from it', (stride) => {
  const level = levels[Math.log2(stride)];
  const buriedM = terrain.heights.map((height, index) => level.heightAt(index % 65, Math.floor(index / 65)) - height);
  expect(Math.max(...buriedM)).toBeLessThan(1e-5);
  expect(level.heightAt(60, 60)).toBe(12);
});

test('a patch melts into exactly the patch that replaces it', () => {
  const [fine, coarse] = [1, 2].map((stride) =>
    createPatchGeometry(terrain, levels, { column: 24, row: 24, stride }, 16),
  );
  const vertexAt = (across, down) => (down + 1) * 19 + across + 1;
  const melted = (across, down) => fine.getAttribute('coarser').getX(vertexAt(across, down));
  const replaced = (across, down) => coarse.getAttribute('position').getY(vertexAt(across, down));
  const heights = new Set();
  for (let down = 0; down < 8; down++) {
    for (let across = 0; across < 8; across++) {
      heights.add(replaced(across, down));
      expect(melted(2 * across, 2 * down)).toBe(replaced(across, down));
      const diagonal = (replaced(across, down) + replaced(across + 1, down + 1)) / 2;
      expect(melted(2 * across + 1, 2 * down + 1)).toBeCloseTo(diagonal, 4);
    }
  }
  expect(heights.size).toBeGreaterThan(1);
});
