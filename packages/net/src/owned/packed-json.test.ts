import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WireError } from '../wire/bits.ts';
import { JsonPacker } from './packed-json.ts';

const packer = new JsonPacker(4);
const throughWire = (value) => packer.unpack(packer.pack(value, 1e6), 1e6);

test('JSON comes back the same, with fractions to four places', () => {
  const rounded = (_, value) =>
    typeof value === 'number' && Math.round(Math.abs(value) * 1e4) < 2 ** 32
      ? (Math.sign(value) * Math.round(Math.abs(value) * 1e4)) / 1e4
      : value;
  const json = fc.jsonValue({ maxDepth: 4 }).filter((value) => !JSON.stringify(value).includes('__proto__'));
  const property = fc.property(json, (value) => JSON.stringify(throughWire(value)) === JSON.stringify(value, rounded));
  fc.assert(property, { seed: 1, numRuns: 200 });
  const edges = [2 ** 32 - 1, -(2 ** 32), 2 ** 53 - 1, 429_496.7295, 429_496.7296, 1e300, -0.0001];
  expect(throughWire({ edges, gone: undefined, position: [-1e-9] })).toEqual({ edges, position: [0] });
});

test('what is not plain JSON is refused by name', () => {
  const loop = {};
  loop.again = loop;
  expect(() => throughWire({ seen: new Set() })).toThrow('seen is not plain JSON');
  expect(() => throughWire({ speeds: [Number.POSITIVE_INFINITY] })).toThrow('speeds holds Infinity');
  expect(() => throughWire(loop)).toThrow('again is nested more than 8 deep');
  expect(() => packer.pack('x'.repeat(99), 50)).toThrow('the limit is 50');
});

test('any bytes give a value or a WireError', () => {
  const property = fc.property(fc.uint8Array({ maxLength: 12 }), (bytes) => {
    try {
      return packer.unpack(bytes, 512) !== undefined;
    } catch (error) {
      return error instanceof WireError;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
