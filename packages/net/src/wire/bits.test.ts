import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BitReader, BitWriter, WireError } from './bits.ts';

const call = (method, ...values) => fc.tuple(fc.constant(method), ...values);
const anyCall = fc.oneof(
  fc
    .integer({ min: 0, max: 32 })
    .chain((width) => call('bits', fc.integer({ min: 0, max: 2 ** width - 1 }), fc.constant(width))),
  call('flag', fc.boolean()),
  call('count', fc.integer({ min: 0, max: 2 ** 32 - 2 })),
  call('signed', fc.integer({ min: 1 - 2 ** 31, max: 2 ** 31 - 1 })),
  call('varint', fc.integer({ min: 0, max: 2 ** 49 - 1 })),
  call('float64', fc.double({ noNaN: true })),
);

function written(calls) {
  const out = new BitWriter(1);
  for (const [method, ...values] of calls) out[method](...values);
  return out;
}

test('whatever is written, and spliced at any offset, reads back', () => {
  const property = fc.property(fc.array(anyCall), fc.array(anyCall), (first, second) => {
    const out = written(first);
    out.append(written(second));
    const input = new BitReader(out.finish());
    for (const [method, value, width] of [...first, ...second]) expect(input[method](width)).toBe(value);
    input.end();
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  ['past the end', [0xff], (input) => input.bits(9), 'cut off'],
  ['more bytes than there are', [1, 2], (input) => input.bytes(2 ** 40), 'cut off'],
  ['a count that never ends', [0, 0, 0, 0, 0], (input) => input.count(), 'too large'],
  ['a number that never ends', new Array(9).fill(0xff), (input) => input.varint(), 'too large'],
  ['less than there is', [1], (input) => input.end(), 'after its end'],
])('reading %s is a wire error', (_, bytes, read, message) => {
  const attempt = () => read(new BitReader(Uint8Array.from(bytes)));
  expect(attempt).toThrow(WireError);
  expect(attempt).toThrow(message);
});
