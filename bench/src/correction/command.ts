/** `npm run bench -- correction`: how far from the truth a nearby vehicle is drawn, against plain interpolation. */
import { parseArgs } from 'node:util';
import type { VehicleKind } from '@wingyard/game';
import { loadPhysics } from '@wingyard/game/physics';
import type { TestLinkName } from '@wingyard/net/testing';
import { percentile } from '../percentile.ts';
import { formatTable } from '../table.ts';
import { addedBytesPerSecond } from './added-bytes.ts';
import { flyFormation, type Measurements } from './formation.ts';

const KINDS: VehicleKind[] = ['plane', 'car'];
const LINKS: TestLinkName[] = ['wifi', 'far', 'mobile'];
const SECONDS = 60;
const HEADING = [
  ...['Vehicle', 'Link', 'Mean m', '95% m', 'Interpolated m', '95% m', 'Ratio'],
  ...['Snap', 'Coast', 'Blend', 'None', 'Added B/s', 'Speed m/s', 'Most apart m'],
];

export async function summarize({ drawnM, interpolatedM, outcomes, recording, speedsMS, apartM }: Measurements) {
  return {
    meanM: round(mean(drawnM), 2),
    p95M: round(percentile(drawnM, 0.95), 2),
    interpolatedMeanM: round(mean(interpolatedM), 2),
    interpolatedP95M: round(percentile(interpolatedM, 0.95), 2),
    ratio: round(mean(drawnM) / mean(interpolatedM), 3),
    snaps: outcomes.snap,
    coasts: outcomes.coast,
    blends: outcomes.blend,
    nones: outcomes.none,
    addedBytesPerSecond: round(await addedBytesPerSecond(recording), 0),
    meanSpeedMS: round(mean(speedsMS), 1),
    maxApartM: round(percentile(apartM, 1), 1),
  };
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { json: { type: 'boolean' } } });
  const engines = [await loadPhysics(), await loadPhysics()] as const;
  const rows = [];
  for (const kind of KINDS) {
    for (const link of LINKS) {
      const measurements = await flyFormation({ kind, link, seed: 1, seconds: SECONDS, engines });
      rows.push({ kind, link, ...(await summarize(measurements)) });
    }
  }
  const worstRatio = Math.max(...rows.map(({ ratio }) => ratio));
  const table = formatTable([HEADING, ...rows.map((row) => Object.values(row).map(String))]);
  console.log(values.json ? JSON.stringify({ seconds: SECONDS, worstRatio, rows }) : table);
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function round(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}
