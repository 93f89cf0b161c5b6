/** The link contract, over every link that Node can make. `e2e/web-rtc.spec.ts` runs it over WebRTC. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { systemClock } from '../clock.ts';
import { pairedWith } from '../pairing/pairing.fixture.ts';
import { servePort } from '../worker/serve-port.ts';
import { WorkerDoor } from '../worker/worker-door.ts';
import { conditioned } from './conditioner.ts';
import { CLAUSE_NAMES, checkClause } from './link-contract.fixture.ts';
import { loopback } from './loopback.ts';
import { acceptPairing } from './node/accept-pairing.ts';
import { acceptWebSockets } from './node/accept-web-sockets.ts';
import { webSocket } from './node/web-socket.ts';

async function listen(mount, path) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const mounted = mount(server);
  onTestFinished(() => {
    mounted.close();
    server.close();
  });
  return webSocket(`http://127.0.0.1:${server.address().port}${path}`);
}

async function overRelay(host) {
  const parts = { connect: await listen(acceptPairing, '/pair'), openDirect: () => null, clock: systemClock };
  const { connect, close } = await pairedWith(host, parts);
  onTestFinished(close);
  return connect;
}

function throughWorker(host) {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  servePort(port2, host);
  return loopback(new WorkerDoor(port1, systemClock, () => {}), systemClock, { unreliable: true });
}

describe.each([
  ['loopback', loopback],
  ['WebSocket', (host) => listen((server) => acceptWebSockets(server, host), '/socket')],
  ['the relay', overRelay],
  ["a worker's port", throughWorker],
  ['a conditioned loopback', (host) => conditioned(loopback(host), { link: 'wifi' })],
])('%s', (_, connectTo) => {
  test.each(CLAUSE_NAMES)('%s', (name) => expect(checkClause(name, connectTo)).resolves.toBeUndefined());
});

test('the contract catches a link that alters what it carries', async () => {
  const altering = (host) => () => {
    const link = loopback(host)();
    const send = link.send.bind(link);
    return Object.assign(link, { send: (bytes) => send(bytes[0] === 1 ? Uint8Array.of(3) : bytes) });
  };
  await expect(checkClause(CLAUSE_NAMES[3], altering)).rejects.toThrow('Expected [[1]], not [[3]]');
});
