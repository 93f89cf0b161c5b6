/** `codec`: snapshot bytes and host CPU, beside hand-tuned Colyseus. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { bundleProgram } from '../load/bundle.ts';
import { formatTable } from '../table.ts';
import type { Comparison } from './compare.ts';
import { recordGame } from './game-trace.ts';
import { recordPlaza, WORKLOADS } from './plaza.ts';
import type { Trace } from './trace.ts';
import { readTrace } from './trace-file.ts';

const HEADINGS = [
  ['', '', 'Colyseus', 'Wingyard', 'Bytes', 'Colyseus', 'Wingyard', 'CPU', 'Error', 'Error'],
  ['Workload', 'In view', 'B/s', 'B/s', 'ratio', 'ms/tick', 'ms/tick', 'ratio', 'cm', 'degrees'],
];
const LEGEND = 'B/s is payload to one client. ms/tick is the CPU time of the host. A ratio is Colyseus over Wingyard.';

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { trace: { type: 'string' }, json: { type: 'boolean' } } });
  const trace = values.trace === undefined ? null : readTrace(values.trace);
  const program = await bundleProgram('codec/compare-process.ts');
  const rows = trace ? [await compareIn(program, trace)] : await compareWorkloads(program);
  console.log(
    values.json ? JSON.stringify(summarize(rows)) : `${formatTable([...HEADINGS, ...rows.map(cells)])}\n\n${LEGEND}`,
  );
}

async function compareWorkloads(program: string): Promise<Comparison[]> {
  const rows: Comparison[] = [];
  for (const workload of WORKLOADS) {
    console.error(`Measuring ${workload.name}...`);
    rows.push(await compareIn(program, recordPlaza(workload)));
  }
  console.error('Measuring game...');
  return [...rows, await compareIn(program, await recordGame())];
}

async function compareIn(program: string, trace: Trace): Promise<Comparison> {
  const child = fork(program, { execArgv: [], serialization: 'advanced' });
  child.send(trace);
  const ended = once(child, 'close').then(() => [{ fault: `The process that measured ${trace.name} ended early.` }]);
  const [answer] = (await Promise.race([once(child, 'message'), ended])) as [{ row: Comparison } | { fault: string }];
  child.kill();
  if ('fault' in answer) throw new Error(answer.fault);
  return answer.row;
}

/** The worst of each figure, and then every row. */
function summarize(rows: Comparison[]) {
  return {
    bytesRatio: Math.min(...rows.map((row) => row.bytesRatio)),
    cpuRatio: Math.min(...rows.map((row) => row.cpuRatio)),
    maxErrorCm: Math.max(...rows.map((row) => row.maxErrorCm)),
    maxErrorDegrees: Math.max(...rows.map((row) => row.maxErrorDegrees)),
    workloads: rows,
  };
}

function cells(row: Comparison): string[] {
  return [
    row.name,
    row.meanInView.toFixed(1),
    row.colyseus.bytesPerClientSecond.toFixed(0),
    row.wingyard.bytesPerClientSecond.toFixed(0),
    row.bytesRatio.toFixed(1),
    row.colyseus.cpuMsPerTick.toFixed(3),
    row.wingyard.cpuMsPerTick.toFixed(3),
    row.cpuRatio.toFixed(2),
    row.maxErrorCm.toFixed(2),
    row.maxErrorDegrees.toFixed(2),
  ];
}
