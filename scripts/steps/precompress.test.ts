import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { folderWith } from './folder.fixture.ts';
import { precompress } from './precompress.js';

const content = 'wingyard '.repeat(100);

test.each(['index.html', 'assets/a.js', 'assets/b.wasm', 'avatars/c.glb'])('%s gets both encodings', async (name) => {
  const { path } = folderWith({ [name]: content });
  await precompress(path);
  expect(String(brotliDecompressSync(readFileSync(join(path, `${name}.br`))))).toBe(content);
  expect(String(gunzipSync(readFileSync(join(path, `${name}.gz`))))).toBe(content);
});

test('images, and files that would grow, are left alone', async () => {
  const { path } = folderWith({ 'icon.png': content, 'tiny.js': '1' });
  await precompress(path);
  expect(readdirSync(path).sort()).toEqual(['icon.png', 'tiny.js']);
});
