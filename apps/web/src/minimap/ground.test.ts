import { flatTerrain } from '@wingyard/game';
import { expect, test } from 'vitest';
import { PALETTE } from '../scene/palette.ts';
import { paintGround } from './ground.ts';

/** The colour of the one pixel that shows the ground at (x, z). */
function colourAt(terrain, x, z) {
  const pixel = new Uint8ClampedArray(4);
  paintGround(pixel, 1, terrain, { east: -x - 0.5, south: -z - 0.5, sizeM: 1 });
  return (pixel[0] << 16) | (pixel[1] << 8) | pixel[2];
}

test.each([
  [-30, 'deeps'],
  [0.5, 'sand'],
  [300, 'snow'],
])("level ground at %d m has the landscape's colour for %s", (heightM, name) => {
  expect(colourAt(flatTerrain({ heightM }), 0, 0)).toBe(PALETTE[name].getHex());
});

test('a flat world is green up to its edge, with sea beyond', () => {
  const terrain = flatTerrain({ heightM: 12 });
  const land = colourAt(terrain, 127, 0);
  expect((land >> 8) & 255).toBeGreaterThan(Math.max(land >> 16, land & 255));
  expect(colourAt(terrain, 129, 0)).toBe(PALETTE.deeps.getHex());
});

test('a slope that faces west is lighter than one that faces east', () => {
  const ridge = flatTerrain();
  ridge.heights.forEach((_, index) => {
    ridge.heights[index] = 40 - Math.abs((index % ridge.samples) - 32);
  });
  expect(colourAt(ridge, 40, 0) >> 16).toBeGreaterThan((colourAt(ridge, -40, 0) >> 16) + 10);
});
