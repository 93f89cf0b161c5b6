import { expect, test } from 'vitest';
import { addUp, closingLine, playwrightTotals, vitestTotals } from './totals.js';

const unit = vitestTotals({ numPassedTests: 10, numFailedTests: 0, numPendingTests: 0, numTodoTests: 0 });

test('the closing line counts tests, and no other checks that pass', () => {
  const totals = addUp([{ ok: true }, { ok: true, tests: unit }]);
  expect(closingLine(totals)).toBe('10 passed, 0 failed');
});

test('a check that fails without a failing test still shows as a failure', () => {
  const totals = addUp([{ ok: false }, { ok: false, tests: unit }]);
  expect(closingLine(totals)).toBe('10 passed, 2 failed');
});

test('a flaky browser test has failed, even if its runner is content', () => {
  const browser = playwrightTotals({ stats: { expected: 3, unexpected: 0, flaky: 1, skipped: 2 } });
  expect(closingLine(addUp([{ ok: true, tests: browser }]))).toBe('3 passed, 1 failed, 2 skipped');
});
