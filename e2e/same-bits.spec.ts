import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { hashTour } from './same-bits.fixture.ts';

test('five minutes each of walking, driving and flying give the same bits in Node and in Chromium', async ({
  page,
}) => {
  const input = fileURLToPath(new URL('./same-bits.fixture.ts', import.meta.url));
  const rolldownOptions = { input, preserveEntrySignatures: 'strict' };
  const { output } = await build({ configFile: false, logLevel: 'error', build: { write: false, rolldownOptions } });
  // The bundle is served from memory: no request leaves the browser.
  await page.route('**/*', (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    const file = output.find(({ fileName }) => fileName === path);
    if (!file) return route.fulfill({ contentType: 'text/html', body: '' });
    const contentType = path.endsWith('.wasm') ? 'application/wasm' : 'text/javascript';
    return route.fulfill({ contentType, body: Buffer.from(file.code ?? file.source) });
  });
  await page.goto('http://127.0.0.1/');

  const entry = output.find((file) => file.isEntry).fileName;
  const inBrowser = await page.evaluate(`import('/${entry}').then((module) => module.hashTour())`);
  const inNode = await hashTour();
  for (const mover of ['walker', 'car', 'plane']) expect(inNode[mover].places).toBeGreaterThan(5000);
  expect(inBrowser).toEqual(inNode);
});
