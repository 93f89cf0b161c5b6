import { expect, test } from 'vitest';
import { folderWith } from './folder.fixture.ts';
import { sourcesHash } from './sources-hash.js';

function changesHash(path: string, content: string) {
  const folder = folderWith({ 'apps/web/src/main.ts': 'one', 'package-lock.json': '{}' });
  const before = sourcesHash(folder.path);
  folder.write(path, content);
  return sourcesHash(folder.path) !== before;
}

test.each(['apps/web/src/main.ts', 'packages/net/src/new.ts', 'package-lock.json'])(
  '%s makes a build stale',
  (path) => {
    expect(changesHash(path, 'two')).toBe(true);
  },
);

test.each([
  ['apps/web/src/main.ts', 'one'],
  ['apps/web/src/main.test.ts', 'two'],
  ['packages/net/dist/index.js', 'two'],
  ['apps/web/node_modules/.vite/cache.js', 'two'],
  ['docs/hosting.md', 'two'],
])('writing %s with "%s" does not', (path, content) => {
  expect(changesHash(path, content)).toBe(false);
});
