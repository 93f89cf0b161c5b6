/** The browser's store on real IndexedDB, in a worker, with a profile on disk. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, expect } from '@playwright/test';
import { build, defaultClientConditions } from 'vite';
import { test } from './support/world.ts';

const ORIGIN = 'http://127.0.0.1';
const BLOCK_SITE_DATA = { profile: { default_content_setting_values: { cookies: 2 } } };

async function bundleWorker() {
  const input = fileURLToPath(new URL('./browser-store.fixture.ts', import.meta.url));
  const resolve = { conditions: ['@wingyard/source', ...defaultClientConditions] };
  const options = { write: false, modulePreload: false, rolldownOptions: { input } };
  const { output } = await build({ configFile: false, logLevel: 'error', resolve, build: options });
  return output.find((file) => file.isEntry).code;
}

/** Starts a browser on that profile, and the worker in it. The page is served from memory. */
async function startHost(profile, launchOptions, code) {
  const context = await chromium.launchPersistentContext(profile, launchOptions);
  const [page] = context.pages();
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(ORIGIN);
  await page.evaluate((source) => {
    window.worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })), {
      type: 'module',
    });
  }, code);
  const run = (...message) => page.evaluate(askWorker, message);
  return { page, run, [Symbol.asyncDispose]: () => context.close() };
}

function askWorker(message) {
  return new Promise((resolve, reject) => {
    window.worker.onerror = (event) => reject(new Error(event.message));
    window.worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data.result));
    window.worker.postMessage(message);
  });
}

async function download(page, url) {
  const started = page.waitForEvent('download');
  await page.evaluate((href) => Object.assign(document.createElement('a'), { href, download: 'w.zip' }).click(), url);
  return readFileSync(await (await started).path());
}

test('the island outlasts the browser and a full quota, and its export opens on a server', async ({
  world,
  launchOptions,
}, testInfo) => {
  const code = await bundleWorker();
  const profile = testInfo.outputPath('profile');
  let saved = null;
  {
    await using first = await startHost(profile, launchOptions, code);
    await first.run('open');
    expect(await first.run('place', 200)).toBe(1);
    saved = await first.run('load');
    expect(saved.objects.length).toBeGreaterThan(1000);
  }

  await using host = await startHost(profile, launchOptions, code);
  const devTools = await host.page.context().newCDPSession(host.page);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin: ORIGIN, quotaSize: 1 });
  await host.run('open');
  await expect(host.run('place', 200)).rejects.toThrow("The change was not saved. This browser's storage is full.");
  expect(await host.run('load')).toEqual(saved);

  const zip = await download(host.page, await host.run('export'));
  await world.api('POST', '/api/imports?as=moved', zip);
  expect(await world.api('GET', '/api/worlds/moved/objects')).toEqual(saved.objects);

  await devTools.send('Storage.overrideQuotaForOrigin', { origin: ORIGIN });
  expect(await host.run('place', 1)).toBe(2);
});

test('a browser that blocks site data says so', async ({ launchOptions }, testInfo) => {
  const profile = testInfo.outputPath('profile');
  mkdirSync(join(profile, 'Default'), { recursive: true });
  writeFileSync(join(profile, 'Default', 'Preferences'), JSON.stringify(BLOCK_SITE_DATA));
  await using host = await startHost(profile, launchOptions, await bundleWorker());
  await expect(host.run('open')).rejects.toThrow('does not let the site store data');
});
