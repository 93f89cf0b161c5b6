import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { testServer } from './server.fixture.ts';
import { parseIceServers } from './settings/ice-servers.ts';

/** The status that an upgrade is answered with. */
function upgrade({ url }, path, origin = url) {
  const socket = new WebSocket(url + path, { origin });
  onTestFinished(() => socket.terminate());
  socket.on('error', () => {});
  const accepted = once(socket, 'upgrade').then(([response]) => response.statusCode);
  const refused = once(socket, 'unexpected-response').then(([, response]) => response.statusCode);
  return Promise.any([accepted, refused]);
}

test("pairing is open to the server's own pages, beside the players' socket", async () => {
  const server = await testServer();
  const asked = [['/pair'], ['/socket'], ['/other'], ['/pair', 'https://elsewhere.invalid']];
  expect(await Promise.all(asked.map((given) => upgrade(server, ...given)))).toEqual([101, 101, 404, 403]);
});

test('an operator can turn it off', async () => {
  const server = await testServer({ browserHosting: false });
  expect(await upgrade(server, '/pair')).toBe(404);
  expect(await (await fetch(`${server.url}/api/worlds/main`)).json()).toMatchObject({ browserHosting: false });
  for (const path of ['/host', '/p/5y3c3690jtx8']) {
    const { message } = await (await fetch(server.url + path)).json();
    expect(message).toBe('Hosting from a browser is turned off on this server.');
  }
});

test('ICE servers are read from a list, and a bad one is refused without being repeated', async () => {
  expect(parseIceServers('stun:a.invalid:3478, turns:ada:p@ss@b.invalid?transport=tcp')).toEqual([
    { urls: 'stun:a.invalid:3478' },
    { urls: 'turns:b.invalid?transport=tcp', username: 'ada', credential: 'p@ss' },
  ]);
  const { message } = await testServer({ iceServers: 'turn:ada:hunter2' }).catch((error) => error);
  expect(message).toMatch('turn:USER:PASSWORD@HOST:PORT');
  expect(message).not.toMatch('hunter2');
});
