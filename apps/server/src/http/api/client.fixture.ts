import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from 'vitest';
import { startServer } from '../../index.ts';
import { OWNER } from '../../server.fixture.ts';

export const BLOCK = { asset: 'block', position: [20, 2, 20] };

/** Calls the routes under /api/worlds. Text, bytes and forms go as they are, and anything else as JSON. */
export function client(url: string, key = '') {
  return async (method: string, path: string, body?: unknown, headers = {}) => {
    const isRaw = typeof body === 'string' || body instanceof Uint8Array || body instanceof FormData;
    const response = await fetch(`${url}${path.startsWith('/api/') ? '' : '/api/worlds'}${path}`, {
      method,
      headers: { ...(key && { Authorization: `Bearer ${key}` }), Connection: 'close', ...headers },
      body: isRaw ? body : JSON.stringify(body),
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = response.headers.get('Content-Type')?.includes('json') && bytes.length > 0;
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(bytes) : bytes };
  };
}

export const refusal = (status: number, words: string) => ({
  status,
  body: { message: expect.stringContaining(words) },
});

/** One real server for a file's tests, each of which takes an empty world of its own. */
export function sharedServer(options = {}) {
  const data = mkdtempSync(join(tmpdir(), 'wingyard-api-'));
  let server = null;
  let worlds = 0;
  beforeAll(async () => {
    server = await startServer({ port: 0, logLevel: 'error', start: 'flat', data, ownerToken: OWNER, ...options });
  });
  afterAll(async () => {
    await server?.close();
    rmSync(data, { recursive: true });
  });

  return async function newWorld(name = `world-${++worlds}`) {
    const { url, port } = server;
    const path = `/${encodeURIComponent(name)}`;
    const api = client(url, OWNER);
    expect(await api('POST', '', { name, start: 'flat' })).toMatchObject({ status: 201, body: { name, players: 0 } });
    const as = (key) => (method, rest, body, headers) => client(url, key)(method, `${path}${rest}`, body, headers);
    const owner = as(OWNER);
    const newLink = async (label = 'Ada') => (await owner('POST', '/links', { label })).body;
    return { name, url, port, link: `${url}/w${path}`, api, as, owner, visitor: as(''), newLink };
  };
}
