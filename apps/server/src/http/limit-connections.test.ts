import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { eventually, testServer } from '../server.fixture.ts';

const LIMIT = 1000;

async function crowd(options) {
  const { url, port } = await testServer(options);
  const sockets = [];
  onTestFinished(() => sockets.map((socket) => socket.destroy()));
  while (sockets.length < LIMIT) {
    const socket = connect({ port, host: '127.0.0.1' }).on('error', () => {});
    sockets.push(socket);
    await once(socket, 'connect');
  }
  const health = () =>
    fetch(`${url}/healthz`).then(
      ({ status }) => status,
      () => 'refused',
    );
  return { url, sockets, health };
}

test('one address has only so many connections, even silent ones', async () => {
  const { url, sockets, health } = await crowd();
  expect(await health()).toBe('refused');
  for (const socket of sockets) socket.destroy();
  await eventually(health).toBe(200);
  expect(await (await fetch(`${url}/metrics`)).text()).toContain('{via="http",reason="crowded"}');
});

test.each([{ trustProxy: 'loopback' }, { maxPerAddress: 101 }])('with %o it has more', async (options) => {
  expect(await (await crowd(options)).health()).toBe(200);
});
