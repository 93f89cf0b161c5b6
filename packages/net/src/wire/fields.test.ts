import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WireError } from './bits.ts';
import { decode, encode } from './compound-fields.ts';
import { holds } from './field.ts';
import * as field from './field-kinds.ts';

const DEGREE = Math.PI / 180;
const anyNumber = fc.oneof(fc.double(), fc.double({ min: -20, max: 20, noNaN: true }));
const unitQuaternion = fc
  .array(fc.integer({ min: -1000, max: 1000 }), { minLength: 4, maxLength: 4 })
  .filter((parts) => parts.some(Boolean))
  .map((parts) => parts.map((part) => part / Math.hypot(...parts)));
const aboutY = (radians) => [0, Math.sin(radians / 2), 0, Math.cos(radians / 2)];
const angleBetween = (first, second) =>
  2 * Math.acos(Math.min(1, Math.abs(first.reduce((sum, part, axis) => sum + part * second[axis], 0))));

describe.each([
  ['number', field.number({ min: -10, max: 10 }), anyNumber],
  ['angle', field.angle(), anyNumber],
  ['vector2', field.vector2({ min: [-1, 0], max: [1, 5] }), fc.tuple(anyNumber, anyNumber)],
  ['vector3', field.vector3({ min: -9, max: 9, precision: 1 / 4096 }), fc.tuple(anyNumber, anyNumber, anyNumber)],
  ['quaternion', field.quaternion(), unitQuaternion],
  ['integer', field.integer({ min: -3, max: 9 }), anyNumber],
  ['teleports', field.teleports(), fc.nat()],
  ['choice', field.choice(['a', 'b', 'c']), fc.constantFrom('a', 'b', 'c')],
  ['exact', field.exact(), fc.double({ noNaN: true, noDefaultInfinity: true })],
  ['text', field.text({ maxLength: 9 }), fc.string({ unit: 'binary', maxLength: 9 })],
  ['bytes', field.bytes({ maxLength: 9 }), fc.uint8Array({ maxLength: 9 })],
  [
    'a list of optional records',
    field.list(field.optional(field.record({ on: field.boolean(), at: field.angle() })), { maxLength: 3 }),
    fc.array(fc.option(fc.record({ on: fc.boolean(), at: anyNumber })), { maxLength: 3 }),
  ],
])('%s', (_, declared, values) => {
  test('arrives as `round` says, and a second trip changes nothing', () => {
    const property = fc.property(values, (value) => {
      const rounded = declared.round(value);
      expect(decode(declared, encode(declared, value))).toEqual(rounded);
      expect(decode(declared, encode(declared, rounded))).toEqual(rounded);
      expect(declared.equals(rounded, declared.round(rounded))).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  test('reads any bytes as a value in range, or as a wire error', () => {
    const property = fc.property(fc.uint8Array({ maxLength: 10 }), (bytes) => {
      let value = null;
      try {
        value = decode(declared, bytes);
      } catch (error) {
        return error instanceof WireError;
      }
      return encode(declared, value).length <= bytes.length;
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

test('numbers are clamped, zero is exact, and what is not a number is neutral', () => {
  const stick = field.number({ min: -1, max: 1, precision: 1 / 31 });
  expect([50, -Infinity, 0, Number.NaN].map((value) => stick.round(value))).toEqual([1, -1, 0, 0]);
  expect(field.number({ min: 2, max: 3 }).initial).toBe(2);
});

test('by default a rotation is within one degree', () => {
  const facing = field.quaternion();
  const property = fc.property(unitQuaternion, (value) => angleBetween(facing.round(value), value) < DEGREE);
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('angles and rotations blend the short way round, at an even rate', () => {
  const from = 170 * DEGREE;
  const to = -150 * DEGREE;
  expect(field.angle().shift(from, from, to, 0.5)).toBeCloseTo(-170 * DEGREE);
  const turned = field.quaternion().shift(aboutY(from), aboutY(from), aboutY(to), 0.1);
  expect(angleBetween(turned, aboutY(174 * DEGREE))).toBeCloseTo(0, 5);
});

test('a record is not blended across a teleport', () => {
  const state = field.record({ x: field.number({ min: 0, max: 9 }), teleports: field.teleports() });
  const from = { x: 0, teleports: 0 };
  expect(state.shift(from, from, { x: 8, teleports: 0 }, 0.5).x).toBe(4);
  expect(state.shift(from, from, { x: 8, teleports: 1 }, 0.5).x).toBe(0);
});

test.each([
  [() => field.number({ min: 1, max: 0 }), 'from 2 to 2^30 values'],
  [() => field.number({ min: 0, max: 1e9 }), 'from 2 to 2^30 values'],
  [() => field.angle({ precision: 0 }), 'must divide a turn'],
  [() => field.integer({ max: 1.5 }), 'must number from 1 to 2^32'],
  [() => encode(field.text({ maxLength: 2 }), 'abc'), 'limit of 2 characters'],
  [() => encode(field.choice(['a']), 'b'), '"b" is not one of: a'],
  [() => encode(field.exact(), Number.NaN), 'not a finite number'],
  [() => encode(field.list(field.boolean(), { maxLength: 1 }), [true, true]), 'limit of 1'],
])('a mistake is named: %s', (attempt, message) => {
  expect(attempt).toThrow(message);
});

test.each([
  [() => field.record({ fire: field.press() }), 'A press field cannot be inside a record'],
  [() => field.optional(field.teleports()), 'A teleports field cannot be inside an optional'],
  [() => field.list(field.nearOnly(field.boolean()), { maxLength: 1 }), 'A nearOnly field cannot be inside a list'],
])('a mark that would do nothing is refused: %s', (attempt, message) => {
  expect(attempt).toThrow(message);
});

test('an optional value is blended while it is there', () => {
  const maybe = field.optional(field.number({ min: 0, max: 9 }));
  expect([maybe.shift(2, 2, 4, 0.5), maybe.shift(2, null, 4, 0.5), maybe.shift(null, 2, 4, 0.5)]).toEqual([3, 2, null]);
});

test('a field knows what it would clamp or make up, however deep it lies', () => {
  const range = { min: -1, max: 1 };
  const shot = field.record({
    power: field.number(range),
    aim: field.vector2(range),
    spin: field.angle(),
    cards: field.list(field.integer({ max: 3 }), { maxLength: 2 }),
    target: field.optional(field.integer({ max: 3 })),
    isLast: field.boolean(),
  });
  const good = { power: 0.123, aim: [-1, 1], spin: 9, cards: [0, 3], target: null, isLast: false };
  const faults = [{ power: 1.1 }, { power: Number.NaN }, { aim: [0, 2] }, { aim: [0] }, { spin: Number.NaN }];
  faults.push({ cards: [0, -1] }, { target: 4 }, { isLast: undefined });
  expect([good, { ...good, target: undefined }].map((value) => holds(shot, value))).toEqual([true, true]);
  expect(faults.filter((fault) => holds(shot, { ...good, ...fault }))).toEqual([]);
});
