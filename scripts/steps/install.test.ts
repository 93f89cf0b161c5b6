import { expect, test } from 'vitest';
import { folderWith } from './folder.fixture.ts';
import { isInstalled } from './install.js';

const lock = JSON.stringify({
  packages: {
    '': { version: '0.1.0' },
    'node_modules/tool': { version: '2.0.0', dev: true },
    'node_modules/tool-for-another-platform': { version: '2.0.0', optional: true },
    'node_modules/workspace': { link: true },
  },
});

test('an install is whole only when each locked package is there at its version', () => {
  const folder = folderWith({ 'package-lock.json': lock, 'node_modules/workspace/package.json': '{}' });
  expect(isInstalled(folder.path)).toBe(false);

  folder.write('node_modules/tool/package.json', '{ "version": "1.0.0" }');
  expect(isInstalled(folder.path)).toBe(false);

  folder.write('node_modules/tool/package.json', '{ "version": "2.0.0" }');
  expect(isInstalled(folder.path)).toBe(true);
});

test('a workspace that is not linked yet needs an install', () => {
  const folder = folderWith({ 'package-lock.json': lock, 'node_modules/tool/package.json': '{ "version": "2.0.0" }' });
  expect(isInstalled(folder.path)).toBe(false);
});
