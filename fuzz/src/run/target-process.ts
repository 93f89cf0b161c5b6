/** The entry point of one target's process. Its argument is a job, as JSON. */
import { writeSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { Target, Targets } from '../target.ts';
import { describeError, feedTarget } from './feed-target.ts';
import { type Job, REPORT_DESCRIPTOR, type Report } from './job.ts';
import { Tally } from './tally.ts';
import { startWatchdog } from './watchdog.ts';

const job: Job = JSON.parse(process.argv[2] ?? '');
const tally = new Tally();
let cpuAtStart = process.cpuUsage();

function report(news: Omit<Report, 'numbers'> = {}): void {
  const { user, system } = process.cpuUsage(cpuAtStart);
  tally.set('cpuMs', (user + system) / 1000);
  writeSync(REPORT_DESCRIPTOR, `${JSON.stringify({ numbers: [...tally.numbers], ...news })}\n`);
}

// A rejection that nobody handles comes here too.
process.on('uncaughtException', (error) => {
  report({ fatal: { kind: 'crash', detail: `Uncaught ${describeError(error)}` } });
  process.exit(1);
});

const { TARGETS }: { TARGETS: Targets } = await import(job.module);
const target = (await TARGETS[job.name]?.()) as Target;
const count = Math.ceil(job.span.count * (job.isExact ? 1 : (target.share ?? 1)));

await startWatchdog(tally, job);
cpuAtStart = process.cpuUsage();
await feedTarget(target, { ...job.span, count }, { tally, opening: report, found: (finding) => report({ finding }) });
// Lets a last rejection be heard.
await setImmediate();
report({ isDone: true });
process.exit(0);
