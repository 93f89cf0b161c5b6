import { once } from 'node:events';
import { createServer } from 'node:http';
import { get } from 'node:https';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { connect as connectTls } from 'node:tls';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listen, stopListening } from '../http/listen.ts';
import { tempFolder } from '../store/temp-folder.fixture.ts';
import { acceptTls, GREETING_LIMITS } from './accept-tls.ts';
import { keepCertificate } from './certificate.ts';

const HALF_A_HANDSHAKE = Buffer.from([0x16, 3, 1]);

async function bothWays(limits = GREETING_LIMITS) {
  const pair = await keepCertificate(tempFolder(), { hostName: 'attic', addresses: [] });
  const server = createServer((request, response) => response.end(request.socket.encrypted ? 'secure' : 'plain'));
  const tls = acceptTls(server, pair, limits);
  const { port } = await listen(server, '127.0.0.1', 0);
  const close = async () => {
    tls.close();
    if (server.listening) await stopListening(server);
  };
  onTestFinished(close);

  async function open(bytes?) {
    const socket = connect(port, '127.0.0.1').on('error', () => {});
    const closed = new Promise((resolve) => socket.resume().on('close', resolve));
    const [accepted] = await once(server, 'connection');
    if (bytes) socket.write(bytes);
    return { socket, accepted, closed };
  }
  const secureText = async (ca = pair.cert) => {
    const [response] = await once(get({ host: '127.0.0.1', port, ca, agent: false }), 'response');
    return text(response);
  };
  return { port, pair, open, secureText, close };
}

test('one port answers both, and outlives nonsense and clients that distrust it', async () => {
  const { port, open, secureText } = await bothWays();
  await (await open(Buffer.alloc(300, 0x16))).closed;
  await (await open('nonsense\r\n\r\n')).closed;
  const quitter = await open(HALF_A_HANDSHAKE);
  quitter.socket.end();
  await quitter.closed;
  await expect(secureText([])).rejects.toThrow(/self.signed/);
  expect(await secureText()).toBe('secure');
  expect(await (await fetch(`http://127.0.0.1:${port}`)).text()).toBe('plain');
});

test('silent connections are bounded in number and in time, and one that has spoken is left alone', async () => {
  const { open } = await bothWays({ ...GREETING_LIMITS, connections: 2 });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const speaker = await open('GET / HTTP/1.1\r\nHost: here\r\n\r\n');
  await once(speaker.socket, 'data');
  const all = [speaker, await open(), await open(HALF_A_HANDSHAKE), await open()];
  const ended = () => all.map(({ accepted }) => accepted.destroyed);
  vi.advanceTimersByTime(GREETING_LIMITS.waitMs - 1);
  expect(ended()).toEqual([false, true, false, false]);
  vi.advanceTimersByTime(1);
  expect(ended()).toEqual([false, true, true, true]);
  await all[2].closed;
});

test('closing ends connections at every stage', async () => {
  const { port, pair, open, close } = await bothWays({ ...GREETING_LIMITS, waitMs: 3_600_000 });
  const all = [await open(), await open(HALF_A_HANDSHAKE), await open('GET / HT')];
  const secure = connectTls({ host: '127.0.0.1', port, ca: pair.cert }).on('error', () => {});
  const secureClosed = new Promise((resolve) => secure.resume().on('close', resolve));
  await once(secure, 'session');
  await close();
  await Promise.all([secureClosed, ...all.map(({ closed }) => closed)]);
  expect([secure, ...all.map(({ socket }) => socket)].filter((socket) => !socket.destroyed)).toEqual([]);
});
