// `npm run dev [-- VITE FLAGS]`: Vite serves the page with hot reload, in front of a server that restarts on a change.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { ensureInstalled } from './steps/install.js';
import { ROOT, run, script, tool } from './steps/processes.js';

const LOOPBACK = '127.0.0.1';
/** Its own, so that code in the making never migrates the real worlds, and `npm start` can run beside it. */
const DATA = 'wingyard-dev-data';

await script(async () => {
  await ensureInstalled();
  const port = await freePort();
  const ownerToken = randomBytes(16).toString('hex');
  const server = watchServer(port, ownerToken);
  console.log(`To build as the owner, add #key=${ownerToken} to Vite's link.`);
  process.once('exit', () => server.kill());
  const env = { ...process.env, WINGYARD_DEV_SERVER: `http://${LOOPBACK}:${port}` };
  process.exit(
    await run([...tool('vite'), '--clearScreen=false', ...process.argv.slice(2)], {
      cwd: join(ROOT, 'apps', 'web'),
      env,
    }),
  );
});

/**
 * Its stdout is dropped, because the link to open is Vite's. Its log still shows.
 * @param {number} port
 * @param {string} ownerToken
 */
function watchServer(port, ownerToken) {
  const [node, ...tsx] = tool('tsx');
  const watch = ['watch', '--clear-screen=false', '--conditions=@wingyard/source'];
  const serve = ['apps/server/src/cli.ts', '--host', LOOPBACK, '--port', String(port)];
  const env = { WINGYARD_DATA: DATA, ...process.env, WINGYARD_OWNER_TOKEN: ownerToken };
  return spawn(node, [...tsx, ...watch, ...serve], { cwd: ROOT, env, stdio: ['ignore', 'ignore', 'inherit'] });
}

/** The server must come back on the same port after each restart, so one is chosen ahead. */
async function freePort() {
  const probe = createServer().listen(0, LOOPBACK);
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}
