import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { codeIn, manualPage } from './manual.fixture.ts';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const PAGES = ['README.md', ...readdirSync(new URL('../docs', import.meta.url)).map((name) => `docs/${name}`)];

function expectToRun(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
}

test("all of the manual's code type-checks, and its tests pass", () => {
  // Inside the checkout, so that the package resolves; where git does not look.
  mkdirSync(join(root, 'test-results'), { recursive: true });
  const folder = mkdtempSync(join(root, 'test-results', 'manual-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const compilerOptions = { lib: ['ES2023', 'DOM'], types: ['node'] };
  const config = { extends: '../../tsconfig.base.json', compilerOptions };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));

  const tests = [];
  for (const page of PAGES) {
    mkdirSync(join(folder, page), { recursive: true });
    // A page that declares no game of its own uses the README's.
    for (const [name, code] of Object.entries({ 'game.ts': codeIn('README.md')['game.ts'], ...codeIn(page) })) {
      writeFileSync(join(folder, page, name), code);
      if (name.endsWith('.test.ts')) tests.push(join(folder, page, name));
    }
  }
  expectToRun(join(root, 'node_modules/typescript-native/bin/tsc'), '-p', folder);
  expect(tests).not.toEqual([]);
  for (const path of tests) expectToRun('--conditions=@wingyard/source', '--import=tsx', path);
});

test.each(['index', 'browser', 'node', 'testing'])('the reference lists just what %s.ts exports', (entry) => {
  const source = readFileSync(new URL(`${entry}.ts`, import.meta.url), 'utf8');
  const lists = [...source.matchAll(/export (?:type )?(?:\{([^}]+)\}|\* as (\w+))/g)];
  const exported = lists.flatMap(([, names, space]) => (names ?? space).replace(/\btype /g, '').match(/\w+/g));

  const heading = entry === 'index' ? '`@wingyard/net`' : `\`@wingyard/net/${entry}\``;
  const section = manualPage('docs/api.md')
    .split(/^## /m)
    .find((text) => text.startsWith(heading));
  const firstCells = section.match(/^\| `[^|]+/gm);
  const listed = firstCells.flatMap((cell) => [...cell.matchAll(/`(?:new )?(\w+)[^`]*`/g)].map(([, name]) => name));
  expect(listed.sort()).toEqual(exported.sort());
});
