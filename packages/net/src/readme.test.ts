import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const node = (...args) => execFileSync(process.execPath, args, { encoding: 'utf8' });

/** Writes out each of a page's code blocks that begins with a file's name, and gives the names. */
function extract(page, folder) {
  const text = readFileSync(new URL(page, import.meta.url), 'utf8');
  const blocks = [...text.matchAll(/```ts\n(\/\/ ([\w.]+\.ts)[\s\S]*?)```/g)];
  mkdirSync(folder, { recursive: true });
  for (const [, code, name] of blocks) writeFileSync(join(folder, name), code);
  return blocks.map(([, , name]) => name);
}

test("the manual's code type-checks, and its test passes", () => {
  // Inside the checkout, so that the package resolves; where git does not look.
  mkdirSync(join(root, 'test-results'), { recursive: true });
  const folder = mkdtempSync(join(root, 'test-results', 'readme-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const compilerOptions = { lib: ['ES2023', 'DOM'], types: ['node'] };
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ extends: '../../tsconfig.base.json', compilerOptions }),
  );

  expect(extract('../README.md', folder)).toEqual(['game.ts', 'server.ts', 'client.ts', 'dots.test.ts']);
  expect(extract('../docs/owned-rooms.md', join(folder, 'owned'))).toEqual(['game.ts', 'host.ts', 'client.ts']);
  expect(node(join(root, 'node_modules/typescript-native/bin/tsc'), '-p', folder)).toBe('');
  node('--conditions=@wingyard/source', '--import=tsx', join(folder, 'dots.test.ts'));
});
