import { expect, test } from 'vitest';
import { centreOn, compassPoint, pixelX, pixelY, wayTo } from './frame.ts';

test('what is ahead of a new player is up on the map, and what is on their right is to the right', () => {
  const frame = { east: 0, south: 0, spanM: 100, sizePx: 200 };
  centreOn(frame, [10, 0, -500]);
  const pixel = (position) => [pixelX(frame, position), pixelY(frame, position)];
  expect(pixel([10, 0, -475])).toEqual([100, 50]);
  expect(pixel([-15, 0, -500])).toEqual([150, 100]);
});

test('a limited frame stops at the edge of the world, and one that holds it all stays in the middle', () => {
  const frame = { east: 0, south: 0, spanM: 100, sizePx: 200 };
  centreOn(frame, [120, 0, -20], 128);
  expect([frame.east, frame.south]).toEqual([-78, 20]);
  frame.spanM = 256;
  centreOn(frame, [120, 0, -20], 128);
  expect(Math.hypot(frame.east, frame.south)).toBe(0);
});

test('a right turn from north leads east', () => {
  const points = [0, -Math.PI / 2, Math.PI, -Math.PI, Math.PI / 4].map(compassPoint);
  expect(points).toEqual(['north', 'east', 'south', 'south', 'north-west']);
});

test.each([
  [[1, 50, 1], 'here'],
  [[-30, 0, 40], '50 m north-east'],
  [[0, 0, -1240], '1.2 km south'],
])('the way to %j is "%s"', (place, words) => {
  expect(wayTo([0, 0, 0], place)).toBe(words);
});
