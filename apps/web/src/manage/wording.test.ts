import { expect, test } from 'vitest';
import { asWorldName, describeEdit, describeStepBack } from './wording.ts';

const NOTHING = { action: 'edit', placed: 0, changed: 0, removed: 0, movedSpawn: false, asset: null };
const UPLOADS = new Map([['abc', 'Old <b>oak</b>']]);

test.each([
  [{ placed: 1, asset: 'block' }, 'Placed Block'],
  [{ changed: 1, asset: 'abc' }, 'Changed Old <b>oak</b>'],
  [{ removed: 1, asset: 'deleted-upload' }, 'Removed 1 object'],
  [{ placed: 1200, removed: 1, asset: 'block' }, 'Placed 1,200 objects, removed 1 object'],
  [{ movedSpawn: true }, 'Moved the spawn point'],
  [{ action: 'restore', removed: 1, asset: 'car', movedSpawn: true }, 'Restore: removed Car, moved the spawn point'],
])('an edit is told in plain words: %#', (edit, words) => {
  expect(describeEdit({ ...NOTHING, ...edit }, UPLOADS)).toBe(words);
});

test('a step back reports what it changed and what it skipped', () => {
  expect(describeStepBack({ edit: 4, changed: 2, skipped: 0 })).toBe('Done. 2 objects changed.');
  expect(describeStepBack({ edit: 4, changed: 0, skipped: 0 })).toBe('Done. The spawn point moved.');
  expect(describeStepBack({ edit: null, changed: 0, skipped: 3 })).toMatch(/^Nothing was changed\. Skipped 3 things/);
});

test("spaces in a world's name become hyphens", () => {
  expect(asWorldName('  Class 4\u00a0 b ')).toBe('Class-4-b');
});
