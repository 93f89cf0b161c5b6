// `npm run fuzz [-- TARGET...] [FLAGS]`: runs the fuzzers from source.
import { join } from 'node:path';
import { ensureInstalled } from './steps/install.js';
import { ROOT, run, script, tool } from './steps/processes.js';

await script(async () => {
  await ensureInstalled();
  const args = ['--conditions=@wingyard/source', join(ROOT, 'fuzz/src/main.ts'), ...process.argv.slice(2)];
  process.exitCode = await run([...tool('tsx'), ...args]);
});
