import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TABLE_FILE, tableSource } from '../../../scripts/coder-table.ts';
import { trainCoder } from '../../../scripts/coder-training.ts';

test('the committed table is what the training script makes', () => {
  expect(readFileSync(TABLE_FILE, 'utf8').replaceAll('\r\n', '\n')).toBe(tableSource(trainCoder()));
});
