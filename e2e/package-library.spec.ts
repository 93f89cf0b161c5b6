import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { codeIn } from '../packages/net/src/manual.fixture.ts';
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

test("the packed library stands alone, and the README's game type-checks and plays on it", async ({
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
  const code = { ...codeIn('README.md'), 'entries.ts': EVERY_ENTRY };
  for (const [name, text] of Object.entries(code)) project.write(name, text);
  await project.typeCheck(...Object.keys(code), '--types', 'node', '--allowImportingTsExtensions');

  const [, port] = await project.start([process.execPath, '--import=tsx', 'server.ts'], /"port":(\d+)/, { PORT: '0' });
  const [ada, bo] = [await context.newPage(), await context.newPage()];
  for (const page of [ada, bo]) await page.goto(`http://127.0.0.1:${port}`);
  await Promise.all([ada.keyboard.down('ArrowRight'), bo.keyboard.down('ArrowLeft')]);
  await expect.poll(() => ada.evaluate(leftEdges)).toEqual({ red: 400, blue: 0 });
  await expect.poll(() => bo.evaluate(leftEdges)).toEqual({ red: 0, blue: 400 });
});
