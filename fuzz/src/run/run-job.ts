/** Runs one target in a process of its own, and gathers what it found. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { INPUTS_A_SCENE } from './feed-target.ts';
import { type Job, REPORT_DESCRIPTOR, type Report } from './job.ts';
import { type Counts, countsIn, type Finding } from './tally.ts';

const ENTRY = fileURLToPath(new URL('target-process.ts', import.meta.url));

export interface Outcome extends Counts {
  readonly inputs: number;
  readonly findings: Finding[];
}

export async function runJob(job: Job): Promise<Outcome> {
  const args = ['--conditions=@wingyard/source', '--import=tsx', ENTRY, JSON.stringify(job)];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'inherit', 'inherit', 'pipe'] });
  const closed = once(child, 'close');
  const findings: Finding[] = [];
  let last: Report = { numbers: [] };
  for await (const line of createInterface(child.stdio[REPORT_DESCRIPTOR] as Readable)) {
    if (!last.fatal) last = JSON.parse(line);
    if (last.finding) findings.push(last.finding);
  }
  const [code, signal] = await closed;
  if (!last.isDone) findings.push(causeOfDeath(job, last, signal ?? `code ${code}`));
  const counts = countsIn(last.numbers);
  return { ...counts, inputs: Math.max(1, counts.index + 1 - job.span.from), findings };
}

/** With no last words, all that is known is the scene. */
function causeOfDeath({ span: { seed } }: Job, { numbers, fatal }: Report, ending: string): Finding {
  const { sceneFrom: from, index } = countsIn(numbers);
  if (fatal) return { ...fatal, span: { seed, from, count: index + 1 - from } };
  const detail = `The process ended with ${ending}, at this input or one before it.`;
  return { kind: 'crash', detail, span: { seed, from, count: INPUTS_A_SCENE } };
}
