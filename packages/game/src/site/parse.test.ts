import { expect, test } from 'vitest';
import { parseJson } from './parse.ts';

const nested = (depth) => '[{"a":'.repeat(depth / 2) + 0 + '}]'.repeat(depth / 2);

test('JSON that is too deep to write out again is refused', () => {
  expect(JSON.stringify(parseJson('The edit', nested(32)))).toBe(nested(32));
  for (const depth of [34, 20_000]) {
    expect(() => parseJson('The edit', nested(depth))).toThrow('The edit is nested more than 32 deep.');
  }
});
