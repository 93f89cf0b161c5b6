import { zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { generateIsland } from '../island/island.ts';
import { flatTerrain, sampleTerrain } from './terrain.ts';
import { decodeTerrain, encodeTerrain, TERRAIN_LIMITS } from './terrain-codec.ts';

const hills = sampleTerrain(17, 2.5, (x, z) => 20 * Math.sin(x) * Math.cos(z * 0.7));
const good = encodeTerrain(hills);

function edited(edit) {
  const bytes = good.slice();
  edit(new DataView(bytes.buffer));
  return bytes;
}

test('the island comes back exactly from under 120 kB', () => {
  const { terrain } = generateIsland();
  const bytes = encodeTerrain(terrain);
  expect(bytes.length).toBeLessThan(120_000);
  expect(Buffer.from(decodeTerrain(bytes).heights.buffer).equals(Buffer.from(terrain.heights.buffer))).toBe(true);
});

test('so do the roughest heights allowed, read from the middle of a buffer', () => {
  const terrain = sampleTerrain(9, 1, (x, z) => ((x + z) % 2 === 0 ? 1024 : -1024));
  expect(decodeTerrain(Uint8Array.of(9, ...encodeTerrain(terrain)).subarray(1))).toEqual(terrain);
});

test.each([
  ['nothing', new Uint8Array(), /cut off at 0 bytes/],
  ['too many bytes', new Uint8Array(TERRAIN_LIMITS.maxBytes + 1), /the limit is 4194304/],
  ['a later format', edited((view) => view.setUint8(0, 2)), /has format 2/],
  ['a huge grid', edited((view) => view.setUint16(1, 60_000, true)), /60000 samples/],
  ['a larger grid than its heights', edited((view) => view.setUint16(1, 18, true)), /fewer heights/],
  ['cells with no size', edited((view) => view.setFloat64(3, Number.NaN, true)), /cells of NaN m/],
  ['cells too large', edited((view) => view.setFloat64(3, 500, true)), /reaches 4000 m/],
  ['a deflate bomb', Buffer.concat([good.subarray(0, 11), zlibSync(new Uint8Array(8e6))]), /more heights/],
])('decoding %s names the fault', (_, bytes, message) => {
  expect(() => decodeTerrain(bytes)).toThrow(message);
});

test('every truncation is refused, and no damaged byte yields other heights', () => {
  for (let index = 11; index < good.length; index++) {
    expect(() => decodeTerrain(good.subarray(0, index))).toThrow(/^Terrain data is/);
    const damaged = edited((view) => view.setUint8(index, good[index] ^ 0xff));
    expect(() => decodeTerrain(damaged)).toThrow(/^Terrain data is damaged/);
  }
});

test.each([
  [0.01, /round it to a multiple/],
  [2000, /the limit is ±1024 m/],
  [Number.NaN, /height 3 is NaN/],
])('a height of %f is refused rather than changed', (height, message) => {
  const terrain = flatTerrain();
  terrain.heights[3] = height;
  expect(() => encodeTerrain(terrain)).toThrow(message);
});
