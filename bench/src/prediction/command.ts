/** `npm run bench -- prediction`: how often and how far a player is corrected, for each mover on each test link. */
import { parseArgs } from 'node:util';
import { generateIsland } from '@wingyard/game';
import { loadPhysics } from '@wingyard/game/physics';
import { TEST_LINKS, type TestLinkName } from '@wingyard/net/testing';
import { percentile } from '../percentile.ts';
import { formatTable } from '../table.ts';
import { type Mover, type Outcome, play } from './play.ts';

const MOVERS: Mover[] = ['walker', 'car', 'plane'];
const MINUTES = 5;

export function summarize({ correctionsM, travelledM }: Outcome, minutes: number) {
  const centimetresAt = (share: number) => Math.round(percentile(correctionsM, share) * 1000) / 10;
  return {
    correctionsPerMinute: correctionsM.length / minutes,
    medianCm: centimetresAt(0.5),
    p95Cm: centimetresAt(0.95),
    maxCm: centimetresAt(1),
    metresTravelled: Math.round(travelledM),
  };
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { json: { type: 'boolean' } } });
  const island = generateIsland();
  const engines = [await loadPhysics(), await loadPhysics()] as const;
  const rows = [];
  for (const mover of MOVERS) {
    for (const link of Object.keys(TEST_LINKS) as TestLinkName[]) {
      const outcome = await play({ mover, link, seed: 1, minutes: MINUTES, island, engines });
      rows.push({ mover, link, ...summarize(outcome, MINUTES) });
    }
  }
  const heading = ['Mover', 'Link', 'Corrections a minute', 'Median cm', '95% cm', 'Largest cm', 'Travelled m'];
  const table = formatTable([heading, ...rows.map((row) => Object.values(row).map(String))]);
  console.log(values.json ? JSON.stringify({ minutes: MINUTES, rows }) : table);
}
