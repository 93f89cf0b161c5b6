// `npm run example -- NAME [--port 3000] [--host 127.0.0.1]`: builds an example's page and runs its server.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureInstalled } from './steps/install.js';
import { ROOT, run, runQuietly, say, script, tool } from './steps/processes.js';

const EXAMPLES = join(ROOT, 'examples');
const MAX_PORT = 65_535;

await script(async () => {
  const { name, port, host } = readArguments();
  const folder = join(EXAMPLES, name);
  await ensureInstalled();
  await ensureInstalled(EXAMPLES);

  say(`Building ${name} ...`);
  const build = [...tool('vite'), 'build', '--config', join(EXAMPLES, 'vite.config.ts')];
  await runQuietly(`Building ${name}`, /** @type {import('./steps/processes.js').Command} */ (build), {
    cwd: folder,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  process.exitCode = await run([process.execPath, '--conditions=@wingyard/source', '--import=tsx', 'server.ts'], {
    cwd: folder,
    env: { ...process.env, PORT: port, HOST: host },
  });
});

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { port: { type: 'string', default: '3000' }, host: { type: 'string', default: '127.0.0.1' } },
  });
  const known = readdirSync(EXAMPLES).filter((name) => existsSync(join(EXAMPLES, name, 'server.ts')));
  const [name = ''] = positionals;
  if (!known.includes(name)) throw new Error(`Name an example: npm run example -- ${known.join(', or ')}.`);
  if (!/^\d+$/.test(values.port) || Number(values.port) > MAX_PORT) {
    throw new Error(`--port needs a whole number from 0 to ${MAX_PORT}, not "${values.port}".`);
  }
  return { name, ...values };
}
