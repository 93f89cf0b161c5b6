import { once } from 'node:events';
import { request } from 'node:http';
import { joinWorld } from '@wingyard/game';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { joinBot } from './bot.ts';
import { startServer } from './index.ts';
import { eventually, OWNER, playerCount, rawRequest, testBot, testServer } from './server.fixture.ts';
import { tempFolder } from './store/temp-folder.fixture.ts';

const PING = Uint8Array.of(8, 0);

function openSocket(url: string, headers = {}) {
  const socket = new WebSocket(`${url}/socket`, { headers });
  onTestFinished(() => socket.on('error', () => {}).terminate());
  return socket;
}

/** The first frame that a real client sends. */
function realHello(world = 'main') {
  const sent = [];
  const link = { reliable: true, bufferedBytes: 0, listen() {}, close() {}, send: (bytes) => sent.push(bytes) };
  joinWorld({ connect: () => link, world, profile: { name: 'Stray', avatar: 'fox', secret: '0'.repeat(32) } }).leave();
  return sent[0];
}

/** A bare socket, which gives all that it heard as text once it has been closed. */
async function bareSocket(url: string) {
  const socket = openSocket(url);
  const heard = [];
  socket.on('message', (bytes) => heard.push(bytes));
  const closed = once(socket, 'close').then(([code]) => `${Buffer.concat(heard)} (${code})`);
  await once(socket, 'open');
  return { socket, closed };
}

async function joinedSocket(url: string) {
  const bare = await bareSocket(url);
  bare.socket.send(realHello());
  await once(bare.socket, 'message');
  return bare;
}

describe('a bad connection is closed alone', () => {
  const sendTimes = (count: number, bytes) => (socket) => {
    for (let sent = 0; sent < count; sent++) socket.send(bytes);
  };

  test.each([
    ['garbage at the door', bareSocket, sendTimes(1, Buffer.alloc(200, 0xee)), 'malformed'],
    ['garbage from a player', joinedSocket, sendTimes(1, Buffer.alloc(200, 0xee)), 'malformed'],
    ['text from a player', joinedSocket, sendTimes(1, '{"position":[0,0,0]}'), 'malformed'],
    ['a cut-off hello', bareSocket, (socket) => socket.send(realHello().subarray(0, 20)), 'malformed'],
    ['a cut-off input', joinedSocket, sendTimes(1, Uint8Array.of(1)), 'malformed'],
    ['a message just over 64 kB', joinedSocket, sendTimes(1, Buffer.alloc(65_537, 1)), 'oversized'],
    ['a message of 1 MB', joinedSocket, sendTimes(1, Buffer.alloc(1e6, 1)), '(1009)'],
    ['a flood', joinedSocket, sendTimes(5000, PING), 'flooding'],
  ])('%s', async (_, connect, misbehave, reason) => {
    const { url } = await testServer();
    const bot = await testBot(url);
    const { id, position } = bot.state().me;
    const connections = new Set();
    const watch = setInterval(() => connections.add(bot.state().connection), 10);
    onTestFinished(() => clearInterval(watch));

    const { socket, closed } = await connect(url);
    misbehave(socket);
    expect(await closed).toContain(reason);

    await bot.walkTo([position[0], position[2] + 1.5]);
    expect([bot.state().me.id, ...connections]).toEqual([id, 'online']);
  });
});

describe('origins', () => {
  async function outcome(url: string, headers) {
    try {
      await once(openSocket(url, headers), 'open');
      return 'open';
    } catch (error) {
      return error.message;
    }
  }
  const refused = expect.stringContaining('403');

  test("the server's own page connects, and neither another site nor a rebound name does", async () => {
    const { url, port } = await testServer();
    const rebound = `other.example:${port}`;
    expect(await outcome(url, { origin: url })).toBe('open');
    expect(await outcome(url, { origin: 'https://other.example' })).toEqual(refused);
    expect(await outcome(url, { origin: `http://${rebound}`, host: rebound })).toEqual(refused);
  });

  test('a page at the public address connects through a proxy', async () => {
    const { url } = await testServer({ publicUrl: 'https://play.example' });
    expect(await outcome(url, { origin: 'https://play.example' })).toBe('open');
    expect(await outcome(url, { origin: 'https://other.example' })).toEqual(refused);
  });
});

describe('limits', () => {
  test('a full world refuses with its limit, until someone leaves', async () => {
    const { url } = await testServer({ maxPlayers: 1 });
    const first = await testBot(url);
    await expect(joinBot(url)).rejects.toThrow(/full: it holds 1 /);
    first.leave();
    await eventually(() => playerCount(url)).toBe(0);
    expect((await testBot(url)).state().connection).toBe('online');
  });

  test('an address gets only so many connections', async () => {
    const { url } = await testServer({ maxPerAddress: 2 });
    await Promise.all([testBot(url), testBot(url)]);
    await expect(joinBot(url)).rejects.toThrow('limit of 2 connections');
  });

  test("a dropped player's place is held", async () => {
    const { url } = await testServer({ holdSeconds: 3600 });
    const watcher = await testBot(url);
    (await joinedSocket(url)).socket.terminate();
    await eventually(() => watcher.state().players).toMatchObject([{ name: 'Stray', status: 'dropped' }]);
    expect(await playerCount(url)).toBe(2);
  });

  test('with no hold, it is freed', async () => {
    const { url } = await testServer({ holdSeconds: 0 });
    const { socket } = await joinedSocket(url);
    expect(await playerCount(url)).toBe(1);
    socket.terminate();
    // Shorter than the default hold, which would free the place too.
    await expect.poll(() => playerCount(url), { timeout: 30_000 }).toBe(0);
  });

  test('a socket cannot open a world that does not exist', async () => {
    const { socket, closed } = await bareSocket((await testServer()).url);
    socket.send(realHello('atlantis'));
    expect(await closed).toMatch(/refused.*atlantis/s);
  });
});

test('`start` chooses what main is made as, and never replaces a stored world', async () => {
  const data = tempFolder();
  const countAfterStart = async (options) => {
    const server = await startServer({ port: 0, logLevel: 'silent', ...options });
    const objects = await (await fetch(`${server.url}/api/worlds/main/objects`)).json();
    await server.close();
    return objects.length;
  };
  expect(await countAfterStart({ data, start: 'flat' })).toBe(0);
  expect(await countAfterStart({ data, start: 'island' })).toBe(0);
  expect(await countAfterStart({ data: tempFolder() })).toBeGreaterThan(1000);
  await expect(startServer({ start: 'moon' })).rejects.toThrow(/start must be .*empty-island.*"moon"/);
});

test('startServer checks its options, gives its address, and frees its port when closed', async () => {
  await expect(startServer({ port: -1 })).rejects.toThrow('port must be a whole number from 0 to 65535, not -1.');

  const server = await startServer({ port: 0, logLevel: 'silent', data: tempFolder() });
  expect(server.url).toBe(`http://127.0.0.1:${server.port}`);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  await Promise.all([server.close(), server.close()]);
  await expect(fetch(`${server.url}/healthz`)).rejects.toThrow();
});

test('an edit that is arriving when the server is stopped is stored and answered', async () => {
  const server = await testServer();
  const headers = { Authorization: `Bearer ${OWNER}`, Expect: '100-continue' };
  const placing = request(`${server.url}/api/worlds/main/objects`, { method: 'POST', headers, agent: false });
  await once(placing, 'continue');
  const closing = server.close();
  placing.end(JSON.stringify({ asset: 'block', position: [9, 2, 9] }));
  const [answer] = await once(placing, 'response');
  expect(answer.resume().statusCode).toBe(201);
  await closing;
});

test('every answer has the security headers, and scripts may come only from the server', async () => {
  const { port } = await testServer();
  for (const path of ['/', '/api/worlds', '/nothing']) {
    const { headers } = await rawRequest(port, path, { Accept: 'text/html' });
    expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'x-frame-options': 'DENY' });
    const policy = headers['content-security-policy'].split('; ');
    expect(policy).toEqual(expect.arrayContaining(["default-src 'none'", "script-src 'self' 'wasm-unsafe-eval'"]));
  }
});
