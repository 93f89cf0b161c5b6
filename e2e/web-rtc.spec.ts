/** The link contract, over real data channels and over the relay. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { CLAUSE_NAMES } from '../packages/net/src/link/link-contract.fixture.ts';
import { acceptPairing } from '../packages/net/src/node.ts';
import { allowDirectPaths, blockDirectPaths, bytesSent } from './support/web-rtc.ts';

const MINUTE_MS = 60_000;

async function openFixture(page) {
  const input = fileURLToPath(new URL('./web-rtc.fixture.ts', import.meta.url));
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input } },
  });
  const server = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end());
  const pairing = acceptPairing(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  page.on('close', () => {
    pairing.close();
    server.close();
  });
  await page.goto(`http://127.0.0.1:${server.address().port}`);
  await page.addScriptTag({ content: output[0].code, type: 'module' });
  await page.waitForFunction(() => window.checkOverWebRtc);
  return (clause, relayAfterMs) => page.evaluate((given) => window.checkOverWebRtc(...given), [clause, relayAfterMs]);
}

test('data channels keep the link contract, and the server carries only their pairing', { tag: '@webrtc' }, async ({
  page,
}) => {
  await allowDirectPaths(page);
  const check = await openFixture(page);
  for (const clause of CLAUSE_NAMES) expect(await check(clause, MINUTE_MS), clause).toEqual(['direct']);
  const { channel, socket } = await bytesSent(page);
  expect(channel).toBeGreaterThan(128 * 1024);
  expect(socket).toBeLessThan(CLAUSE_NAMES.length * 4096);
});

test('a link keeps the contract while it moves from the relay to data channels', { tag: '@webrtc' }, async ({
  page,
}) => {
  await allowDirectPaths(page);
  const check = await openFixture(page);
  for (const clause of CLAUSE_NAMES) expect((await check(clause, 0))[0], clause).toBe('relay');
});

test('the relay takes over, and keeps the contract, when no direct path opens', { tag: '@webrtc' }, async ({
  page,
}) => {
  await blockDirectPaths(page);
  const check = await openFixture(page);
  for (const clause of CLAUSE_NAMES) expect(await check(clause, 300), clause).toEqual(['relay']);
  const { channel, socket } = await bytesSent(page);
  expect(channel).toBe(0);
  expect(socket).toBeGreaterThan(128 * 1024);
});
