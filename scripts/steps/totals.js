/** @typedef {{ passed: number, failed: number, skipped: number }} Totals */
/** @typedef {{ name: string, ok: boolean, tests?: Totals, skips?: string[] }} Outcome */

/**
 * @param {{ numPassedTests: number, numFailedTests: number, numPendingTests: number, numTodoTests: number }} report
 * @returns {Totals}
 */
export function vitestTotals(report) {
  const skipped = report.numPendingTests + report.numTodoTests;
  return { passed: report.numPassedTests, failed: report.numFailedTests, skipped };
}

/**
 * The runner itself gives only their number.
 * @param {{ testResults: { assertionResults: { status: string, fullName: string }[] }[] }} report
 */
export function vitestSkips({ testResults }) {
  const tests = testResults.flatMap(({ assertionResults }) => assertionResults);
  return tests.filter(({ status }) => status === 'skipped').map(({ fullName }) => fullName);
}

/**
 * A test that passed only on a retry has failed.
 * @param {{ stats: { expected: number, unexpected: number, flaky: number, skipped: number } }} report
 * @returns {Totals}
 */
export function playwrightTotals({ stats }) {
  return { passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped };
}

/**
 * Adds up the tests. A check that failed with no failing test to show for it, as the linter does, counts as one failure.
 * @param {Outcome[]} outcomes
 * @returns {Totals}
 */
export function addUp(outcomes) {
  const totals = { passed: 0, failed: 0, skipped: 0 };
  for (const { ok, tests } of outcomes) {
    totals.passed += tests?.passed ?? 0;
    totals.failed += Math.max(tests?.failed ?? 0, ok ? 0 : 1);
    totals.skipped += tests?.skipped ?? 0;
  }
  return totals;
}

/** @param {Totals} totals */
export function closingLine({ passed, failed, skipped }) {
  const line = `${passed} passed, ${failed} failed`;
  return skipped > 0 ? `${line}, ${skipped} skipped` : line;
}
