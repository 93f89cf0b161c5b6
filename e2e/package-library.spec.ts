import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { codeIn, manualPage } from '../packages/net/src/manual.fixture.ts';
import { test } from './package.fixture.ts';

test.describe.configure({ timeout: 300_000 });

const ENTRIES = ['', '/browser', '/node', '/testing'].map((path) => `@wingyard/net${path}`);
const EVERY_ENTRY = ENTRIES.map((entry, index) => `export * as entry${index} from '${entry}';`).join('\n');

/** Runs in the page: where the square of each colour begins, or -1. */
function leftEdges() {
  const { data, width } = document.querySelector('canvas').getContext('2d').getImageData(0, 210, 420, 1);
  const first = (channel) => Array.from({ length: width }, (_, x) => data[4 * x + channel]).indexOf(255);
  return { red: first(0), blue: first(2) };
}

test("the packed library stands alone, and the manual's games type-check and play on it", async ({
  context,
  project,
}) => {
  const { tarball, files } = await project.pack('packages/net');
  expect(files.filter((path) => !/^(dist\/|docs\/|README|LICENSE|package\.json)/.test(path))).toEqual([]);
  expect(files).toEqual(expect.arrayContaining(['LICENSE', 'README.md', 'docs/api.md']));
  await project.install([tarball]);
  const installed = readdirSync(join(project.folder, 'node_modules')).filter((name) => !name.startsWith('.'));
  expect(installed.sort()).toEqual(['@noble', '@wingyard', 'fflate', 'ws']);
  project.write('entries.js', EVERY_ENTRY);
  await project.run(process.execPath, ['entries.js']);

  await project.install(['esbuild', 'tsx', '@types/node@20']);
  const code = { ...codeIn('README.md'), ...codeIn('docs/browser-host.md'), 'entries.ts': EVERY_ENTRY };
  for (const [name, text] of Object.entries(code)) project.write(name, text);
  project.write('tsconfig.json', /```json\n(.*)/.exec(manualPage('README.md'))[1]);
  await project.typeCheck('--project', '.', '--exactOptionalPropertyTypes');

  async function start(file) {
    const [, port] = await project.start([process.execPath, '--import=tsx', file], /"port":(\d+)/, { PORT: '0' });
    return `http://127.0.0.1:${port}`;
  }
  const url = await start('server.ts');
  const [ada, bo] = [await context.newPage(), await context.newPage()];
  for (const page of [ada, bo]) await page.goto(url);
  await Promise.all([ada.keyboard.down('ArrowRight'), bo.keyboard.down('ArrowLeft')]);
  await expect.poll(() => ada.evaluate(leftEdges)).toEqual({ red: 400, blue: 0 });
  await expect.poll(() => bo.evaluate(leftEdges)).toEqual({ red: 0, blue: 400 });

  // Installing needs the network, where no test may gather WebRTC candidates. So this guest is relayed.
  await context.addInitScript(() => delete window.RTCPeerConnection);
  await ada.goto(await start('pairing.ts'));
  await expect(ada.locator('body')).toContainText('Player 1 is online.');
  await bo.goto(/http\S+/.exec(await ada.locator('body').innerText())[0]);
  await expect(bo.locator('body')).toContainText('Player 2 is online.');
});
