// `npm run dev [-- VITE FLAGS]`: Vite serves the page with hot reload, in front of a server that restarts on a change.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { ensureInstalled } from './steps/install.js';
import { ROOT, run, script, tool } from './steps/processes.js';

const LOOPBACK = '127.0.0.1';

await script(async () => {
  await ensureInstalled();
  const port = await freePort();
  const server = watchServer(port);
  process.once('exit', () => server.kill());
  const env = { ...process.env, WINGYARD_DEV_SERVER: `http://${LOOPBACK}:${port}` };
  process.exit(await run([...tool('vite'), ...process.argv.slice(2)], { cwd: join(ROOT, 'apps', 'web'), env }));
});

/**
 * Its stdout is dropped, because the link to open is Vite's. Its log still shows.
 * @param {number} port
 */
function watchServer(port) {
  const [node, ...tsx] = tool('tsx');
  const watch = ['watch', '--clear-screen=false', '--conditions=@wingyard/source'];
  const serve = ['apps/server/src/cli.ts', '--host', LOOPBACK, '--port', String(port)];
  return spawn(node, [...tsx, ...watch, ...serve], { cwd: ROOT, stdio: ['ignore', 'ignore', 'inherit'] });
}

/** The server must come back on the same port after each restart, so one is chosen ahead. */
async function freePort() {
  const probe = createServer().listen(0, LOOPBACK);
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}
