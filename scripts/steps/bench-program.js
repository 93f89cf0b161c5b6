import { join } from 'node:path';
import { ensureBrowser } from './browser.js';
import { ensureBuilt } from './build.js';
import { ROOT, run, tool, USER_FOLDER } from './processes.js';

export const BENCH = join(ROOT, 'bench');

/** Builds the product and finds a browser to open it in. Gives the variables that name the browser. */
export async function prepareBrowsing() {
  await ensureBuilt();
  return { CHROME_PATH: await ensureBrowser() };
}

/**
 * Runs a file in bench/src from source, and gives its exit code.
 * @param {string} file
 * @param {NodeJS.ProcessEnv} variables
 */
export function runBenchProgram(file, variables) {
  const args = ['--conditions=@wingyard/source', join(BENCH, 'src', file), ...process.argv.slice(2)];
  // tsx would otherwise take the tsconfig.json of whatever folder the user is in.
  const env = { ...process.env, ...variables, TSX_TSCONFIG_PATH: join(BENCH, 'tsconfig.json') };
  return run([...tool('tsx'), ...args], { cwd: USER_FOLDER, env });
}
