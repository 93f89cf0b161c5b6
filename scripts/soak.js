// `npm run soak [-- --minutes 20 --bots 200]`: a long run of busy bots on a real server.
import { BENCH, runBenchProgram } from './steps/bench-program.js';
import { ensureInstalled } from './steps/install.js';
import { script } from './steps/processes.js';

await script(async () => {
  await ensureInstalled();
  await ensureInstalled(BENCH);
  process.exitCode = await runBenchProgram('soak/main.ts', {});
});
