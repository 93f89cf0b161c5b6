/** The contract that every link keeps. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { conditioned } from './conditioner.ts';
import { loopback } from './loopback.ts';
import { acceptWebSockets } from './node/accept-web-sockets.ts';
import { webSocket } from './node/web-socket.ts';

async function overWebSocket(host) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  acceptWebSockets(server, host);
  onTestFinished(() => void server.close());
  return webSocket(`http://127.0.0.1:${server.address().port}/socket`);
}

function endOf(link) {
  const end = { link, messages: [], closes: 0 };
  link.listen({ message: (bytes) => end.messages.push([...bytes]), close: () => end.closes++ });
  onTestFinished(() => link.close());
  return end;
}

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

describe.each([
  ['loopback', loopback],
  ['WebSocket', overWebSocket],
  ['a conditioned loopback', (host) => conditioned(loopback(host), { link: 'wifi' })],
])('%s', (_, connectTo) => {
  async function open(sendAtOnce = () => {}) {
    let far = null;
    const connect = await connectTo({
      accept(link) {
        far = endOf(link);
      },
    });
    const near = endOf(connect());
    sendAtOnce(near.link);
    await eventually(() => expect(far).not.toBeNull());
    return { near, far };
  }

  test('delivers in order both ways, even what was sent while it opened', async () => {
    const sent = Array.from({ length: 200 }, (_, index) => [index, 7]);
    const sendAll = (link) => {
      for (const bytes of sent) link.send(Uint8Array.from(bytes));
    };
    const { near, far } = await open(sendAll);
    sendAll(far.link);
    await eventually(() => expect([near.messages, far.messages]).toEqual([sent, sent]));
    expect(near.link.reliable).toBe(true);
    expect(near.link.bufferedBytes).toBe(0);
  });

  test.each(['near', 'far'])(
    'closing the %s end delivers what was sent, and tells the other end once',
    async (side) => {
      const ends = await open((link) => link.send(Uint8Array.of(0)));
      await eventually(() => expect(ends.far.messages.splice(0)).toHaveLength(1));
      const closer = ends[side];
      const other = closer === ends.near ? ends.far : ends.near;
      other.link.send(Uint8Array.of(9));
      closer.link.send(Uint8Array.of(1));
      closer.link.close();
      closer.link.send(Uint8Array.of(2));
      closer.link.close();
      await eventually(() => expect(other.closes).toBe(1));
      expect(other.messages).toEqual([[1]]);
      expect(closer).toMatchObject({ messages: [], closes: 0 });
    },
  );
});
