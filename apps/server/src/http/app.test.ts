import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { generateIsland, inOrderOfId } from '@wingyard/game';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { serve } from '../serve.ts';
import { eventually, playerCount, rawRequest, testBot, testServer } from '../server.fixture.ts';
import { readSettings } from '../settings/settings.ts';

const INDEX = '<!doctype html><title>The page</title>';
const SCRIPT = 'console.log("hello");'.repeat(20);
const SCRIPT_PATH = '/assets/main-1a2b3c4d.js';
const SCRIPT_BODIES = { identity: Buffer.from(SCRIPT), br: brotliCompressSync(SCRIPT), gzip: gzipSync(SCRIPT) };

let folder: string;
let server: Awaited<ReturnType<typeof serve>>;
const get = (path: string, headers = {}, method = 'GET') => rawRequest(server.port, path, headers, method);

function writePage(path: string, index: string) {
  mkdirSync(join(path, 'assets'), { recursive: true });
  writeFileSync(join(path, 'index.html'), index);
  writeFileSync(join(path, SCRIPT_PATH), SCRIPT);
  writeFileSync(join(path, `${SCRIPT_PATH}.br`), SCRIPT_BODIES.br);
  writeFileSync(join(path, `${SCRIPT_PATH}.gz`), SCRIPT_BODIES.gzip);
  for (const name of ['assets/physics-1a2b3c4d.wasm', 'fox.glb']) writeFileSync(join(path, name), name);
  return path;
}

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'wingyard-page-'));
  writeFileSync(join(folder, 'outside.txt'), 'not part of the page');
  server = await serve(
    readSettings({ port: 0, logLevel: 'error', data: join(folder, 'data') }),
    writePage(join(folder, 'web'), INDEX),
  );
});

afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

describe('routes', () => {
  test.each(['/', '/?debug', '/w/main', '/w/main/'])('%s is the page', async (path) => {
    const { status, headers, body } = await get(path);
    expect([status, headers['content-type'], String(body)]).toEqual([200, 'text/html; charset=utf-8', INDEX]);
  });

  test('/healthz says that the server is ready', async () => {
    const { status, headers, body } = await get('/healthz');
    expect([status, headers['cache-control'], JSON.parse(body)]).toEqual([200, 'no-store', { status: 'ok' }]);
  });

  test('/api/worlds counts the players as they come and go', async () => {
    expect(JSON.parse((await get('/api/worlds')).body)).toEqual([{ name: 'main', players: 0 }]);
    const bot = await testBot(server.url);
    expect(await playerCount(server.url)).toBe(1);
    bot.leave();
    await eventually(() => playerCount(server.url)).toBe(0);
  });

  test("a world's objects are those in the store", async () => {
    const objects = JSON.parse((await get('/api/worlds/main/objects')).body);
    expect(objects).toEqual(JSON.parse(JSON.stringify(inOrderOfId(generateIsland().objects))));
    expect(Object.keys(objects[0]).sort()).toEqual(['asset', 'id', 'position', 'rotation', 'scale']);
  });

  test.each([
    ['GET', '/w/atlantis', 404, 'There is no world named "atlantis" on this server.'],
    ['GET', '/api/worlds/atlantis/objects', 404, 'There is no world named "atlantis" on this server.'],
    ['GET', '/assets/gone.js', 404, 'There is nothing at "/assets/gone.js".'],
    ['POST', '/healthz', 405, 'POST is not supported here. This address takes GET, HEAD.'],
    ['PUT', '/api/worlds', 405, 'PUT is not supported here. This address takes GET, HEAD, POST.'],
  ])('%s %s is a JSON error', async (method, path, expectedStatus, message) => {
    const { status, headers, body } = await get(path, {}, method);
    expect([status, headers['cache-control'], JSON.parse(body)]).toEqual([expectedStatus, 'no-store', { message }]);
  });

  test('a browser gets an unknown world as a page, in which the name is only text', async () => {
    const { status, headers, body } = await get('/w/%3Cb%3Eold', { accept: 'text/html' });
    expect([status, headers['content-type']]).toEqual([404, expect.stringContaining('text/html')]);
    expect(String(body)).toContain('no world named &quot;&lt;b&gt;old&quot;');
  });

  test('a server without its page says so', async () => {
    const { status, body } = await rawRequest((await testServer()).port, '/');
    expect([status, JSON.parse(body).message]).toEqual([503, expect.stringContaining('npm run build')]);
  });
});

describe('page files', () => {
  test.each([
    ['gzip, deflate, br, zstd', 'br'],
    ['gzip, deflate', 'gzip'],
    ['br;q=0, gzip', 'gzip'],
    ['br;q=0.5, GZIP;q=0.8', 'gzip'],
    ['*', 'br'],
    ['br;q=0, gzip;q=0, *', 'identity'],
    ['deflate', 'identity'],
    ['', 'identity'],
  ])('Accept-Encoding "%s" gets %s', async (accepted, encoding) => {
    const { headers, body } = await get(SCRIPT_PATH, { 'accept-encoding': accepted });
    expect(headers['content-encoding'] ?? 'identity').toBe(encoding);
    expect(headers.vary).toBe('Accept-Encoding');
    expect(body).toEqual(SCRIPT_BODIES[encoding]);
  });

  test.each([
    [SCRIPT_PATH, 'text/javascript; charset=utf-8', 'public, max-age=31536000, immutable'],
    ['/assets/physics-1a2b3c4d.wasm', 'application/wasm', 'public, max-age=31536000, immutable'],
    ['/fox.glb', 'model/gltf-binary', 'no-cache'],
    ['/', 'text/html; charset=utf-8', 'no-cache'],
  ])('%s is %s, cached as %s', async (path, type, caching) => {
    const { headers } = await get(path, { 'accept-encoding': 'br' });
    expect(headers).toMatchObject({ 'content-type': type, 'cache-control': caching });
  });

  test('the page is revalidated by its ETag, which changes with its content', async () => {
    const { etag } = (await get('/')).headers;
    for (const held of [etag, `"other", W/${etag}`]) {
      const { status, headers, body } = await get('/', { 'if-none-match': held });
      expect([status, headers.etag, body.length]).toEqual([304, etag, 0]);
    }
    const upgraded = await testServer({}, writePage(join(folder, 'newer'), `${INDEX}!`));
    expect((await rawRequest(upgraded.port, '/', { 'if-none-match': etag })).status).toBe(200);
  });

  test('each encoding has its own ETag', async () => {
    const { etag } = (await get(SCRIPT_PATH, { 'accept-encoding': 'br' })).headers;
    expect((await get(SCRIPT_PATH, { 'accept-encoding': 'gzip', 'if-none-match': etag })).status).toBe(200);
  });

  test('HEAD gives the headers alone', async () => {
    const { status, headers, body } = await get(SCRIPT_PATH, { 'accept-encoding': 'br' }, 'HEAD');
    expect([status, Number(headers['content-length']), body.length]).toEqual([200, SCRIPT_BODIES.br.length, 0]);
  });

  test.each([
    '/../outside.txt',
    '/assets/../../outside.txt',
    '/..%2foutside.txt',
    '/index.html%00',
    '/%',
    '/assets',
    `${SCRIPT_PATH}.br`,
  ])('%s is not a file of the page', async (path) => {
    expect((await get(path)).status).toBe(404);
  });

  test.each(['/%2e%2e/outside.txt', '/..\\outside.txt'])('%s is not a valid path', async (path) => {
    const { status, body } = await get(path);
    expect([status, JSON.parse(body).message]).toEqual([400, expect.stringContaining('not valid')]);
  });
});

test('a server on loopback refuses a foreign name, unless it has been given a public address', async () => {
  const { status, body } = await get('/api/worlds', { host: 'other.example' });
  expect([status, JSON.parse(body).message]).toEqual([403, expect.stringContaining('--public-url')]);

  const proxied = await testServer({ publicUrl: 'https://play.example' });
  expect((await rawRequest(proxied.port, '/api/worlds', { host: 'play.example' })).status).toBe(200);
});
