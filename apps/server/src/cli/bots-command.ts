import type { Command } from 'commander';
import { formatReport } from '../bots/report.ts';
import { runSwarm } from '../bots/swarm.ts';
import { PATTERNS } from '../bots/wander.ts';
import { readWorldAddress } from '../bots/world-address.ts';
import { check, numberFrom, oneOf, password, wholeNumberFrom } from '../settings/rules.ts';
import { stopSignal } from './stop-signal.ts';

interface BotsFlags {
  count: string;
  seconds: string;
  pattern: string;
  password?: string;
  json?: boolean;
}

export function addBotsCommand(program: Command): void {
  program
    .command('bots')
    .description('fill a world with wandering players, and report what they saw')
    .argument('<url>', "a server's link, which may name a world with /w/NAME")
    .requiredOption('--count <number>', 'how many bots')
    .requiredOption('--seconds <seconds>', 'how long they play, once all have joined')
    .option(
      '--pattern <name>',
      'crowd stays within 50 m of the spawn point; spread covers the island, a tenth in vehicles',
      'crowd',
    )
    .option('--password <password>', 'the password of a locked world')
    .option('--json', 'print the report as one line of JSON')
    .action(runBots);
}

async function runBots(url: string, flags: BotsFlags): Promise<void> {
  const report = await runSwarm({
    address: readWorldAddress(url),
    count: check('--count', flags.count, wholeNumberFrom(1, 10_000)),
    seconds: check('--seconds', flags.seconds, numberFrom(0.1, 86_400)),
    pattern: check('--pattern', flags.pattern, oneOf(PATTERNS)),
    password: flags.password && check('--password', flags.password, password),
    signal: stopSignal(),
  });
  console.log(flags.json ? JSON.stringify(report) : formatReport(report));
  const missing = report.bots - report.online;
  if (missing > 0) throw new Error(`${missing} of ${report.bots} bots had lost the server when the run ended.`);
}
