import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { findBrowser } from './browser.js';
import { folderWith } from './folder.fixture.ts';

function program(name: string) {
  const folder = folderWith({ [name]: '' }).path;
  chmodSync(join(folder, name), 0o755);
  return { folder, path: join(folder, name) };
}

test('a browser is found anywhere on PATH, and CHROME_PATH comes first', () => {
  const chrome = program('google-chrome');
  const other = program('my-browser');
  const PATH = [other.folder, chrome.folder].join(delimiter);
  expect(findBrowser({ PATH: other.folder })).toBeUndefined();
  expect(findBrowser({ PATH })).toBe(chrome.path);
  expect(findBrowser({ PATH, CHROME_PATH: other.path })).toBe(other.path);
});

test('a wrong CHROME_PATH is an error, not a reason to use another browser', () => {
  const { folder } = program('chromium');
  expect(() => findBrowser({ PATH: folder, CHROME_PATH: folder })).toThrow(/CHROME_PATH is .* not a program/);
});
