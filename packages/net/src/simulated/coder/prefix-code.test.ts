import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BitReader, BitWriter } from '../../wire/bits.ts';
import { PrefixCode } from './prefix-code.ts';

function roundTripLengths(weights) {
  const code = new PrefixCode(Int32Array.from(weights));
  return weights.map((_, symbol) => {
    const out = new BitWriter();
    code.write(symbol, out);
    const length = out.bitLength;
    expect(code.read(new BitReader(out.finish()))).toBe(symbol);
    return length;
  });
}

test('likelier symbols get shorter codes', () => {
  expect(roundTripLengths([1, 8, 2, 1, 4])).toEqual([4, 1, 3, 4, 2]);
});

test('a code leaves no string of bits unused', () => {
  const anyWeights = fc.array(fc.integer({ min: 1, max: 700 }), { minLength: 2, maxLength: 257, size: 'max' });
  const property = fc.property(anyWeights, (weights) => {
    expect(roundTripLengths(weights).reduce((used, length) => used + 2 ** -length, 0)).toBe(1);
  });
  fc.assert(property, { seed: 3, numRuns: 50 });
});

test('the most lopsided weights within the limit still fit one peek', () => {
  const fibonacci = [1, 1];
  while (fibonacci.length < 24) fibonacci.push(fibonacci.at(-1) + fibonacci.at(-2));
  expect(Math.max(...roundTripLengths(fibonacci))).toBe(23);
});
