/** `npm run bench -- world`: how opening, joining and editing a world grow with its objects. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { formatTable } from '../table.ts';
import { buildWorld, measureWorld, median } from './measure.ts';

/** The world of one object shows what does not depend on the count. */
const COUNTS = [1, 2000, 20_000];
const RUNS = 5;

type Figures = Awaited<ReturnType<typeof measureWorld>>;

const HEADINGS: Record<keyof Figures, string> = {
  openMs: 'Open ms',
  joinMs: 'Join ms',
  editMs: 'Edit ms',
  joinKb: 'Join kB',
  heapMb: 'Heap MB',
  residentMb: 'Resident MB',
};

async function measureCount(objects: number): Promise<Record<string, number>> {
  const folder = await mkdtemp(join(tmpdir(), 'wingyard-bench-'));
  try {
    await buildWorld(folder, objects);
    const runs: Figures[] = [];
    while (runs.length < RUNS) runs.push(await measureWorld(folder));
    const middle = (name: string) => Number(median(runs.map((run) => run[name as keyof Figures])).toFixed(1));
    return { objects, ...Object.fromEntries(Object.keys(HEADINGS).map((name) => [name, middle(name)])) };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { json: { type: 'boolean' } } });
  const rows = [];
  for (const objects of COUNTS) rows.push(await measureCount(objects));
  const heading = ['Objects', ...Object.values(HEADINGS)];
  const table = formatTable([heading, ...rows.map((row) => Object.values(row).map(String))]);
  console.log(values.json ? JSON.stringify({ rows }) : table);
}
