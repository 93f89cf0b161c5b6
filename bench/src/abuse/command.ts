/** `abuse`: what clients who misbehave cost the others, and which limit stops each. */
import { parseArgs } from 'node:util';
import { bundleWithServer } from '../load/bundle.ts';
import { formatTable } from '../table.ts';
import type * as Nuisances from './nuisances.ts';

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { json: { type: 'boolean' } } });
  const { command, module } = await bundleWithServer<typeof Nuisances>('abuse/nuisances.ts');
  const rows = await module.measureNuisances(command);
  const cells = rows.map(({ name, lateTicks, ticks, peakMb }) => [name, `${lateTicks} of ${ticks}`, peakMb.toFixed(0)]);
  const outcomes = rows.map(({ name, outcome }) => `${name}: ${outcome}`).join('\n');
  console.log(
    values.json
      ? JSON.stringify({ rows })
      : `${formatTable([['Nuisance', 'Late ticks', 'Peak MB'], ...cells])}\n\n${outcomes}`,
  );
}
