// `npm run screenshots [NAME ...]`: takes the README's pictures again.
import { prepareBrowsing, runBenchProgram } from './steps/bench-program.js';
import { ensureInstalled } from './steps/install.js';
import { script } from './steps/processes.js';

await script(async () => {
  await ensureInstalled();
  process.exitCode = await runBenchProgram('screenshots/main.ts', await prepareBrowsing());
});
