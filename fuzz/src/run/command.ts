import { parseArgs } from 'node:util';
import type { Targets } from '../target.ts';
import { runJob } from './run-job.ts';
import { describeFindings, HEADING_ROW, outcomeRow } from './summary.ts';

const DEFAULT_COUNT = 1_000_000;
const WATCHDOG_LIMITS = { hangAfterMs: 20_000, maxResidentBytes: 1000e6 };
const USAGE = 'npm run fuzz -- [TARGET...] [--count N] [--seed S] [--from INDEX]';

/** Fuzzes the targets of `module` that `args` name, or all, one after another. Gives the exit code. */
export async function fuzz(module: string, args: string[], print: (text: string) => void): Promise<number> {
  const known = Object.keys(((await import(module)) as { TARGETS: Targets }).TARGETS);
  const { names, span, isExact, wantsHelp } = readArguments(args);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no target "${unknown}". Choose from: ${known.join(', ')}.`);
  if (wantsHelp) {
    print(`Usage: ${USAGE}\nTargets: ${known.join(', ')}`);
    return 0;
  }

  const findings: string[] = [];
  print(HEADING_ROW);
  for (const name of names.length > 0 ? names : known) {
    const outcome = await runJob({ module, name, span, isExact, ...WATCHDOG_LIMITS });
    print(outcomeRow(name, outcome));
    findings.push(...describeFindings(name, outcome.findings));
  }
  for (const finding of findings) print(`\n${finding}`);
  return findings.length > 0 ? 1 : 0;
}

/** With `--from`, which repeats a finding, a slow target gets the whole count and not its share. */
function readArguments(args: string[]) {
  const text = { type: 'string' } as const;
  const options = { count: text, seed: text, from: text, help: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const span = {
    seed: wholeNumber('seed', values.seed ?? '1', 0),
    from: wholeNumber('from', values.from ?? '0', 0),
    count: wholeNumber('count', values.count ?? String(DEFAULT_COUNT), 1),
  };
  return { names: positionals, span, isExact: values.from !== undefined, wantsHelp: values.help };
}

function wholeNumber(flag: string, text: string, least: number): number {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`--${flag} takes a whole number from ${least} to 999999999, not "${text}".`);
}
