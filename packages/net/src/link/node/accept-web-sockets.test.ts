import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { createHost, joinRoom, simulatedRoom } from '../../index.ts';
import { acceptWebSockets, webSocket } from '../../node.ts';
import { arena } from '../../testing/arena.fixture.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

async function serve(options) {
  const host = createHost({ rooms: [simulatedRoom(arena, { create: () => ({}) })] });
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  acceptWebSockets(server, host, options);
  onTestFinished(() => {
    host.close();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

function outcomeFor(url, origin) {
  return new Promise((resolve) => {
    const socket = new WebSocket(`${url}/socket`, { origin });
    socket.on('error', (error) => resolve(error.message));
    socket.on('open', () => resolve('open'));
  });
}

test('by default a page from the same host may connect, and one from elsewhere may not', async () => {
  const url = await serve();
  expect(await outcomeFor(url, url)).toBe('open');
  expect(await outcomeFor(url, 'https://elsewhere.example')).toContain('403');
  expect(await outcomeFor(url, 'null')).toContain('403');
});

test('an origin check that throws refuses', async () => {
  const url = await serve({ allowOrigin: (origin) => new URL(origin).port === '1' });
  expect(await outcomeFor(url, 'null')).toContain('403');
});

test("an address's limit turns a newcomer away for good, but not a player who is coming back", async () => {
  const refusals = new Set();
  const open = webSocket(`${await serve({ maxPerAddress: 1, onRefusal: (why) => refusals.add(why) })}/socket`);
  const listeners = [];
  const links = [];
  const connect = () => {
    const link = open();
    links.push(link);
    const listen = (listener) => link.listen(listeners[listeners.push(listener) - 1]);
    return { reliable: true, bufferedBytes: 0, listen, send: (bytes) => link.send(bytes), close: () => {} };
  };
  const player = joinRoom(arena, { connect, retryFirstMs: 10, retryMaxMs: 50 });
  onTestFinished(() => player.leave());
  await eventually(() => expect(player.status).toBe('online'));

  const newcomer = joinRoom(arena, { connect: open });
  await eventually(() => expect(newcomer.status).toBe('closed'));
  expect(newcomer.closeReason.message).toContain('limit of 1 connections');

  // The client believes that its socket is gone, while the host still counts it.
  listeners[0].close();
  await eventually(() => expect(player.closeReason.code).toBe('crowded'));
  links[0].close();
  await eventually(() => expect(player.status).toBe('online'));
  expect([...refusals]).toEqual(['crowded']);
});

test.each([
  ['pings', (socket) => socket.ping(), 'More than 10 pings or pongs a second.'],
  ['pongs', (socket) => socket.pong(), 'More than 10 pings or pongs a second.'],
  ['pieces of one message', (socket) => socket.send(Uint8Array.of(0), { fin: false }), ''],
  ['empty pieces', (socket) => socket.send(Uint8Array.of(), { fin: false }), ''],
])('a flood of %s closes the socket', async (_, send, reason) => {
  const socket = new WebSocket(`${await serve()}/socket`);
  await once(socket, 'open');
  for (let count = 0; count < 1000; count++) send(socket);
  expect((await once(socket, 'close')).map(String)).toEqual(['1008', reason]);
});
