// `npm run bench -- NAME [FLAGS]`: runs a benchmark from source.
import { BENCH, prepareBrowsing, runBenchProgram } from './steps/bench-program.js';
import { ensureInstalled } from './steps/install.js';
import { script } from './steps/processes.js';

const IN_A_BROWSER = ['frame'];

await script(async () => {
  await ensureInstalled();
  await ensureInstalled(BENCH);
  const variables = IN_A_BROWSER.includes(process.argv[2] ?? '') ? await prepareBrowsing() : {};
  process.exitCode = await runBenchProgram('main.ts', variables);
});
