import { expect, test } from 'vitest';
import { formatDegrees, formatScale, parseNumber, roundAngle, roundLength } from './numbers.ts';

test.each([
  ['1.5', 1.5],
  [' -1,25 ', -1.25],
  [',5', 0.5],
  ['3.', 3],
  ['−2', -2],
  ['１２', 12],
  ['1e-7', 1e-7],
  ['-0', 0],
])('"%s" is %d', (text, value) => {
  expect(parseNumber(text)).toBe(value);
});

test.each(['', ' ', '-', 'two', '1 2', '1,000.5', '1,2,3', '0x10', '3 m', 'Infinity', '1e999'])(
  '"%s" is refused',
  (text) => {
    expect(parseNumber(text)).toBeNull();
  },
);

test('stored numbers are rounded, and read back as they were typed', () => {
  expect(roundLength(0.1 + 0.2)).toBe(0.3);
  expect(roundLength(-0.0001)).toBe(0);
  expect(formatDegrees(roundAngle(Math.PI * 1.5))).toBe('-90');
  expect(formatDegrees(roundAngle(-Math.PI))).toBe('180');
  expect(formatScale(0.000123456)).toBe('0.000123');
});
