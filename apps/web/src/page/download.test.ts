import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { download, STALL_LIMIT_MS } from './download.ts';

async function serve(answer) {
  const server = createServer((_, response) => answer(response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}/`;
}

test('progress counts the bytes of the file, however it was compressed', async () => {
  const url = await serve((response) =>
    response.setHeader('Content-Encoding', 'gzip').end(gzipSync(Buffer.alloc(200_000, 7))),
  );
  const progress = [];
  const file = await download(url, 200_000, (received) => progress.push(received));
  expect(new Set(file)).toEqual(new Set([7]));
  expect(progress.at(-1)).toBe(200_000);
});

test.each([
  ['status 404', (response) => response.writeHead(404).end()],
  ['ended after 3 of 5 bytes', (response) => response.end('abc')],
  ['longer than the expected 5 bytes', (response) => response.end('abcdefg')],
  ['could not be reached', (response) => response.destroy()],
])('a failure says: %s', async (message, answer) => {
  await expect(download(await serve(answer), 5, () => {})).rejects.toThrow(message);
});

test('a download that stalls gives up', async () => {
  const url = await serve((response) => response.write('abc'));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const stalled = download(url, 5, () => vi.advanceTimersByTime(STALL_LIMIT_MS));
  await expect(stalled).rejects.toThrow('Nothing arrived for 30 seconds.');
});
