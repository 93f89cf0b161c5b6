/** Outcomes as text. */
import type { Outcome } from './run-job.ts';
import type { Finding } from './tally.ts';

const HEADINGS = ['inputs', 'accepted', 'refused', 'a CPU second', 'slowest', 'peak memory', 'findings'];
const NAME_WIDTH = 18;
const COLUMN_WIDTH = 14;

const whole = (value: number) => Math.round(value).toLocaleString('en-US');

function row(name: string, cells: string[]): string {
  return name.padEnd(NAME_WIDTH) + cells.map((cell) => cell.padStart(COLUMN_WIDTH)).join('');
}

export const HEADING_ROW = row('target', HEADINGS);

export function outcomeRow(name: string, outcome: Outcome): string {
  const { inputs, accepted, refused, cpuMs, slowestMs, peakBytes, findings } = outcome;
  const share = (count: number) => `${((100 * count) / inputs).toFixed(1)}%`;
  const costs = [whole((inputs * 1000) / Math.max(1, cpuMs)), `${whole(slowestMs)} ms`, `${whole(peakBytes / 1e6)} MB`];
  return row(name, [whole(inputs), share(accepted), share(refused), ...costs, whole(findings.length)]);
}

/** Those that were thrown from the same place are told once. */
export function describeFindings(name: string, findings: Finding[]): string[] {
  const placeOf = ({ detail }: Finding) => /^\s+at .*/m.exec(detail)?.[0] ?? detail;
  const firsts = findings.filter((finding, at) => findings.map(placeOf).indexOf(placeOf(finding)) === at);
  return firsts.map(({ kind, detail, span: { seed, from, count } }) =>
    [
      `${name}: ${kind} at input ${from + count - 1} of seed ${seed}`,
      `Again: npm run fuzz -- ${name} --seed ${seed} --from ${from} --count ${count}`,
      detail,
    ].join('\n'),
  );
}
