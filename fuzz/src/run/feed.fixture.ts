import { feedTarget } from './feed-target.ts';
import { countsIn, Tally } from './tally.ts';

/** Feeds a target in this process, with no watchdog. */
export async function feed(target, span) {
  const tally = new Tally();
  const findings = [];
  await feedTarget(target, { seed: 1, from: 0, ...span }, { tally, found: (finding) => findings.push(finding) });
  return { ...countsIn(tally.numbers), findings };
}
