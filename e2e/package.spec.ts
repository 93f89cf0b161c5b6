import { expect } from '@playwright/test';
import { triangleGltf } from '../apps/server/src/http/triangle.fixture.ts';
import { test } from './package.fixture.ts';
import { limitPainting } from './support/painting.ts';

// Guards against hangs: an install from git fetches the tools and builds everything.
test.describe.configure({ timeout: 300_000 });
test.use({ viewport: { width: 640, height: 360 } });
const PATIENCE = { timeout: 60_000 };

const EMBEDDING_SCRIPT = `
import { startServer } from 'wingyard';
import { joinBot } from 'wingyard/bot';

const server = await startServer({ port: 0, data: 'embedded-data' });
const bot = await joinBot(server.ownerLink ?? server.url, { name: 'Scout' });
const [x, , z] = bot.state().me?.position ?? [0, 0, 0];
await bot.walkTo([x, z + 4]);
console.log(JSON.stringify((bot.state().me?.position[2] ?? z) - z));
const { edit } = await bot.edit({ place: [{ asset: 'block', position: [x, 50, z] }] });
await bot.undo(edit ?? 0);
bot.leave();
await server.close();
`;

const MISUSE = `
// @ts-expect-error
await startServer({ port: 'any' });
// @ts-expect-error
bot.setControls({ fly: true });
`;

async function enterAndWalk(page, link: string) {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('response', (response) => response.status() >= 400 && faults.push(`${response.status()} ${response.url()}`));
  const position = () => page.evaluate(() => window.wingyard.state().me?.position ?? null);

  await page.addInitScript(limitPainting, null);
  await page.goto(`${link}/?quality=low`);
  await page.getByLabel('Name').fill('Visitor');
  await page.getByRole('button', { name: 'Enter' }).click();
  await expect.poll(position, PATIENCE).not.toBeNull();
  const [, , startZ] = await position();
  await page.keyboard.down('KeyW');
  await expect.poll(async () => (await position())[2] - startZ, PATIENCE).toBeGreaterThan(3);

  expect(await (await fetch(`${link}/api/worlds`)).json()).toEqual([{ name: 'main', players: 1 }]);
  expect(faults).toEqual([]);
  await page.close();
}

/** The store's thread and the upload checks' process each start from their own file of the bundle. */
async function storeAndUpload(link: string, key: string) {
  const post = async (path, body) => {
    const headers = { Authorization: `Bearer ${key}`, Connection: 'close' };
    const response = await fetch(`${link}/api/worlds/main/${path}`, { method: 'POST', headers, body });
    return { status: response.status, ...(await response.json()) };
  };
  const asset = await post('assets', triangleGltf());
  expect(asset).toMatchObject({ status: 201, triangles: 1 });
  const object = await post('objects', JSON.stringify({ asset: asset.id, position: [0, 50, 0] }));
  expect(object).toMatchObject({ status: 201, asset: asset.id });
}

test('the tarball installs elsewhere, serves a playable world, and can be scripted', async ({ page, project }) => {
  const { tarball, files } = await project.pack('.');
  expect(files.filter((path) => !/^(dist\/[^.]|docs\/|deploy\/|README|LICENSE|package\.json)/.test(path))).toEqual([]);
  await project.install([tarball]);

  const { link, key } = await project.serve();
  await Promise.all([enterAndWalk(page, link), storeAndUpload(link, key)]);
  const wasm = files.find((path) => path.endsWith('.wasm')).replace('dist/web', link);
  const { headers } = await fetch(wasm, { method: 'HEAD', headers: { 'Accept-Encoding': 'br' } });
  expect([headers.get('Content-Encoding'), headers.get('Cache-Control')]).toEqual([
    'br',
    expect.stringContaining('immutable'),
  ]);

  project.write('embed.js', EMBEDDING_SCRIPT);
  expect(Number(await project.run(process.execPath, ['embed.js']))).toBeGreaterThan(3);
  project.write('typed.ts', EMBEDDING_SCRIPT + MISUSE);
  await project.typeCheck('typed.ts');
});

test('a git URL installs in production mode and serves a playable world', async ({ page, project }) => {
  await project.install([await project.gitUrl()], { NODE_ENV: 'production' });
  const { link, key } = await project.serve();
  await Promise.all([enterAndWalk(page, link), storeAndUpload(link, key)]);
});
