/** `latency`: from a key to movement on the player's own screen, and on another's. */
import { parseArgs } from 'node:util';
import { STEP_HZ } from '@wingyard/game';
import { loadPhysics } from '@wingyard/game/physics';
import { TEST_LINKS, type TestLinkName } from '@wingyard/net/testing';
import { percentile } from '../percentile.ts';
import { formatTable } from '../table.ts';
import { FRAMES_A_SECOND, measureDelays } from './measure.ts';

const PRESSES = 300;
const OWN_BUDGET_MS = 1000 / STEP_HZ + 1000 / FRAMES_A_SECOND;
const OTHER_ALLOWANCE_MS = 200;

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { json: { type: 'boolean' } } });
  const engines = [await loadPhysics(), await loadPhysics()] as const;
  const spreadOf = (delays: number[]) => [0.5, 0.95, 1].map((share) => Math.round(percentile(delays, share)));
  const rows = [];
  for (const link of Object.keys(TEST_LINKS) as TestLinkName[]) {
    const { ownMs, otherMs, uncorrectedOwnMs } = await measureDelays(link, PRESSES, engines);
    rows.push({
      link,
      presses: ownMs.length,
      ownMs: spreadOf(ownMs),
      uncorrectedPresses: uncorrectedOwnMs.length,
      uncorrectedOwnMs: spreadOf(uncorrectedOwnMs),
      otherMs: spreadOf(otherMs),
      otherBudgetMs: TEST_LINKS[link].roundTripMs + OTHER_ALLOWANCE_MS,
    });
  }
  const heading = ['Link', 'Own screen, ms', 'With no correction', 'Budget', "Another's screen, ms", 'Budget'];
  const cells = rows.map(({ link, presses, ownMs, uncorrectedOwnMs, uncorrectedPresses, otherMs, otherBudgetMs }) => [
    link,
    `${cellOf(ownMs)} (${presses})`,
    `${cellOf(uncorrectedOwnMs)} (${uncorrectedPresses})`,
    OWN_BUDGET_MS.toFixed(0),
    cellOf(otherMs),
    String(otherBudgetMs),
  ]);
  const table = [
    formatTable([heading, ...cells]),
    `\nEach is the median; the 95th percentile; the longest, of ${PRESSES} presses or the number in brackets.`,
    'The own screen leaves out presses made after a second of silence, when a client stops predicting by design.',
  ].join('\n');
  console.log(values.json ? JSON.stringify({ ownBudgetMs: OWN_BUDGET_MS, rows }) : table);
}

function cellOf(delaysMs: number[]): string {
  return delaysMs.map((ms) => (Number.isFinite(ms) ? ms : 'never')).join('; ');
}
