/** Runs one benchmark by name. Each is loaded on demand, with the peers that it is measured against. */
import process from 'node:process';

interface Benchmark {
  flags: string;
  load(): Promise<{ run(args: string[]): Promise<void> }>;
}

const BENCHMARKS = new Map<string, Benchmark>([
  ['abuse', { flags: '[--json]', load: () => import('./abuse/command.ts') }],
  ['capacity', { flags: '[--players N] [--json]', load: () => import('./capacity/command.ts') }],
  ['codec', { flags: '[--trace FILE] [--json]', load: () => import('./codec/command.ts') }],
  ['correction', { flags: '[--json]', load: () => import('./correction/command.ts') }],
  ['frame', { flags: '[--json]', load: () => import('./frame/command.ts') }],
  ['latency', { flags: '[--json]', load: () => import('./latency/command.ts') }],
  ['prediction', { flags: '[--json]', load: () => import('./prediction/command.ts') }],
  ['world', { flags: '[--json]', load: () => import('./world/command.ts') }],
]);

async function main([name, ...args]: string[]): Promise<void> {
  const usage = [...BENCHMARKS].map(([known, { flags }]) => `npm run bench -- ${known} ${flags}`).join(', or ');
  if (name === '--help' || args.includes('--help')) return console.log(`Usage: ${usage}`);
  if (name === undefined) throw new Error(`Name a benchmark: ${usage}`);
  const benchmark = BENCHMARKS.get(name);
  if (!benchmark) throw new Error(`There is no benchmark "${name}". Try: ${usage}`);
  const { run } = await benchmark.load();
  await run(args);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(`bench: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
