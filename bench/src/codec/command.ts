/** `codec`: snapshot bytes and host CPU, beside hand-tuned Colyseus. */
import { parseArgs } from 'node:util';
import { formatTable } from '../table.ts';
import { type Comparison, compare } from './compare.ts';
import { recordGame } from './game-trace.ts';
import { recordPlaza, WORKLOADS } from './plaza.ts';
import { readTrace } from './trace-file.ts';

const HEADINGS = [
  ['', '', 'Colyseus', 'Wingyard', 'Bytes', 'Colyseus', 'Wingyard', 'CPU', 'Error', 'Error'],
  ['Workload', 'In view', 'B/s', 'B/s', 'ratio', 'ms/tick', 'ms/tick', 'ratio', 'cm', 'degrees'],
];
const LEGEND = 'B/s is payload to one client. ms/tick is the CPU time of the host. A ratio is Colyseus over Wingyard.';

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { trace: { type: 'string' }, json: { type: 'boolean' } } });
  const rows = values.trace === undefined ? await compareWorkloads() : [compare(readTrace(values.trace))];
  console.log(
    values.json ? JSON.stringify(summarize(rows)) : `${formatTable([...HEADINGS, ...rows.map(cells)])}\n\n${LEGEND}`,
  );
}

async function compareWorkloads(): Promise<Comparison[]> {
  const rows = WORKLOADS.map((workload) => {
    console.error(`Measuring ${workload.name}...`);
    return compare(recordPlaza(workload));
  });
  console.error('Measuring game...');
  return [...rows, compare(await recordGame())];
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
