import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readZip } from './read-zip.ts';
import { zipOf } from './zip.fixture.ts';

const LIMITS = { maxUnpackedBytes: 1_000_000, maxEntries: 10 };
const CLEAN = { 'world.json': '{}', 'assets/é.glb': 'model' };

async function contents(source) {
  const zip = await readZip(source, LIMITS);
  onTestFinished(() => zip.close());
  const pairs = zip.entries.map(async ({ name, read }) => [name, String(await read())]);
  return Object.fromEntries(await Promise.all(pairs));
}

test.each(
  Object.entries({
    'UTF-8 names without the flag': CLEAN,
    'an old code page': [
      { name: 'world.json', content: '{}' },
      { name: Buffer.from('assets/\x82.glb', 'latin1'), content: 'model' },
    ],
    'backslashes and enclosing folders': { 'a\\b\\': '', 'a\\b\\world.json': '{}', 'a\\b\\assets\\é.glb': 'model' },
    'dot steps': { './': '', './world.json': '{}', './assets//é.glb': 'model' },
    "a Mac's clutter": { 'a/world.json': '{}', 'a/assets/é.glb': 'model', '.DS_Store': '', '__MACOSX/a/._x': '' },
  }),
)('a zip with %s reads as a clean one', async (_, files) => {
  expect(await contents(zipOf(files))).toEqual(CLEAN);
});

test('a zip on disk reads the same, and a missing one is not called damaged', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'wingyard-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'a.zip'), zipOf(CLEAN));
  expect(await contents(join(folder, 'a.zip'))).toEqual(CLEAN);
  await expect(contents(join(folder, 'b.zip'))).rejects.toMatchObject({ code: 'ENOENT' });
});

test('lookup forgives case and accents, and prefers the exact name', async () => {
  const zip = await readZip(zipOf({ ...CLEAN, 'WORLD.JSON': '' }), LIMITS);
  expect(zip.find('ASSETS/É.GLB'.normalize('NFD')).name).toBe('assets/é.glb');
  expect(zip.find('world.json').name).toBe('world.json');
  expect(zip.find('other')).toBeUndefined();
});

const one = (fields) => zipOf([{ name: 'a', content: 'text', ...fields }]);

test.each([
  ['a bomb', zipOf({ a: Buffer.alloc(600_000), b: Buffer.alloc(600_000) }), 'limit', 'limit of 1 MB'],
  ['a bomb that lies', one({ content: Buffer.alloc(2e6), size: 10 }), 'invalid', 'more than it declares'],
  ['too many entries', zipOf({ ...Array(11).fill('') }), 'limit', '11 entries, and the limit is 10'],
  ['a climbing path', one({ name: 'a\\..\\..\\b' }), 'invalid', 'leaves the archive'],
  ['an absolute path', one({ name: '/a' }), 'invalid', 'leaves the archive'],
  ['a drive', one({ name: 'C:\\a' }), 'invalid', 'leaves the archive'],
  ['a name twice', zipOf({ 'a/b': '', 'a\\b': '' }), 'invalid', 'two files named "a/b"'],
  ['a password', one({ flags: 1 }), 'invalid', 'encrypted'],
  ['another method', one({ method: 14 }), 'invalid', 'Deflate'],
  ['a wrong checksum', one({ crc: 1 }), 'invalid', 'checksum'],
  ['a cut-off end', zipOf(CLEAN).subarray(0, -10), 'invalid', 'cut off'],
])('%s is refused', async (_, bytes, kind, words) => {
  await expect(contents(bytes)).rejects.toMatchObject({ kind, message: expect.stringContaining(words) });
});
