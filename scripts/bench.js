// `npm run bench -- NAME [FLAGS]`: runs a benchmark from source.
import { join } from 'node:path';
import { ensureInstalled } from './steps/install.js';
import { ROOT, run, script, tool, USER_FOLDER } from './steps/processes.js';

const BENCH = join(ROOT, 'bench');

await script(async () => {
  await ensureInstalled();
  await ensureInstalled(BENCH);
  const args = ['--conditions=@wingyard/source', join(BENCH, 'src', 'main.ts'), ...process.argv.slice(2)];
  // tsx would otherwise take the tsconfig.json of whatever folder the user is in.
  const env = { ...process.env, TSX_TSCONFIG_PATH: join(BENCH, 'tsconfig.json') };
  process.exitCode = await run([...tool('tsx'), ...args], { cwd: USER_FOLDER, env });
});
