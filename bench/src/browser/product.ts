/** The built server, started as a host would start it, on a free port and with a folder of its own. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const OWNER_KEY = 'owner-key-for-measuring';

const CLI = fileURLToPath(new URL('../../../dist/cli.js', import.meta.url));
/** Every bot comes from one address. */
const FLAGS = ['--port', '0', '--owner-token', OWNER_KEY, '--max-per-address', '1000'];

const ROUTINE_LOG = /^\{"level":30,/;

export interface Product {
  url: string;
  /** Calls a route of the world `main` as its owner. Rejects if that is refused. */
  call<Answer>(method: string, path: string, body?: unknown): Promise<Answer>;
}

export async function withProduct<Result>(use: (product: Product) => Promise<Result>): Promise<Result> {
  const data = await mkdtemp(join(tmpdir(), 'wingyard-bench-'));
  const server = spawn(process.execPath, [CLI, ...FLAGS, '--data', data], { stdio: ['ignore', 'pipe', 'pipe'] });
  createInterface(server.stderr).on('line', (line) => ROUTINE_LOG.test(line) || console.error(line));
  const exit = once(server, 'exit');
  try {
    const url = await addressIn(createInterface(server.stdout));
    server.stdout.resume();
    return await use({ url, call: (method, path, body) => call(`${url}/api/worlds/main${path}`, method, body) });
  } finally {
    server.kill();
    await exit;
    await rm(data, { recursive: true, force: true });
  }
}

async function addressIn(lines: AsyncIterable<string>): Promise<string> {
  for await (const line of lines) {
    const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
    if (address) return address[0];
  }
  throw new Error('The server stopped before it printed its address.');
}

async function call<Answer>(url: string, method: string, body: unknown): Promise<Answer> {
  const headers = { Authorization: `Bearer ${OWNER_KEY}`, Connection: 'close' };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} ${url} gave ${response.status}: ${text}`);
  return JSON.parse(text || 'null');
}
