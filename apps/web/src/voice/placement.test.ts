import { expect, test } from 'vitest';
import { placeVoice } from './placement.ts';

const at = (x, z, vehicle = null) => ({ position: [x, 0, z], vehicle });

test('a voice is whole within 2 m, and fades to nothing at 40 m', () => {
  const gains = [0, 2, 14, 29, 39.9, 40, 90].map((z) => placeVoice(at(0, z), at(0, 0), 0).gain);
  expect(gains.map((gain) => Number(gain.toFixed(1)))).toEqual([1, 1, 0.5, 0.1, 0, 0, 0]);
  expect(gains.slice(-2)).toEqual([0, 0]);
});

test('it comes from the side of the camera that its speaker is on', () => {
  const panAt = (heading) => placeVoice(at(-10, 0), at(0, 0), heading).pan;
  // Facing +Z, -X is on the right. A right turn lowers the heading.
  expect([panAt(0), panAt(-Math.PI / 2), panAt(Math.PI)]).toEqual([0.75, expect.closeTo(0), -0.75]);
  expect(placeVoice(at(0, 10), at(0, 0), Math.PI / 2).pan).toBe(0.75);
});

test('in one vehicle it is plain, wherever the two are drawn', () => {
  expect(placeVoice(at(-30, 0, 4), at(0, 0, 4), 0)).toEqual({ gain: 1, pan: 0 });
  expect(placeVoice(at(-30, 0, 5), at(0, 0, 4), 0).gain).toBeLessThan(0.1);
});
