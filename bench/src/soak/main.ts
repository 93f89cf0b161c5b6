/** `npm run soak`. It fails unless memory stays flat, vehicles stay bounded and every client ends equal to the server. */
import process from 'node:process';
import { parseArgs } from 'node:util';
import { bundleWithServer } from '../load/bundle.ts';
import type * as Soak from './soak.ts';

function wholeNumber(flag: string, given: string, min: number, max: number): number {
  if (/^\d+$/.test(given) && Number(given) >= min && Number(given) <= max) return Number(given);
  throw new Error(`${flag} must be a whole number from ${min} to ${max}, not "${given}".`);
}

try {
  const { values } = parseArgs({
    options: { minutes: { type: 'string', default: '20' }, bots: { type: 'string', default: '200' } },
  });
  const plan = {
    minutes: wholeNumber('--minutes', values.minutes, 1, 1440),
    count: wholeNumber('--bots', values.bots, 20, 1000),
  };
  const { command, module } = await bundleWithServer<typeof Soak>('soak/soak.ts');
  const faults = await module.soak(command, plan);
  console.log(faults.length > 0 ? `Failed:\n${faults.join('\n')}` : 'Passed.');
  process.exitCode = faults.length > 0 ? 1 : 0;
} catch (error) {
  console.error(`soak: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
