import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { sandbox } from './sandbox.ts';

// When this fails, raise `version` and put the new fingerprint beside it. An old page is then told that it is old.
test('the fields change only together with the version', () => {
  const declared = JSON.stringify({ ...sandbox, version: null }, (_, value) => value?.signature ?? value);
  const fingerprint = createHash('sha256').update(declared).digest('hex').slice(0, 12);
  expect([sandbox.version, fingerprint]).toEqual([7, '60cf862a035d']);
});
