import { expect, test } from 'vitest';
import { limitsOf } from './limits.ts';
import { readSettings } from './settings.ts';

test('the defaults keep a server to this computer', () => {
  expect(readSettings({ host: undefined })).toMatchObject({
    host: '127.0.0.1',
    port: 3000,
    maxPlayers: 200,
    maxPerAddress: 100,
    holdSeconds: 45,
  });
});

test('lan listens on every interface, unless a host is given', () => {
  expect(readSettings({ lan: true, host: undefined }).host).toBe('0.0.0.0');
  expect(readSettings({ lan: true, host: '127.0.0.1' }).host).toBe('127.0.0.1');
  expect(readSettings({ lan: false }).host).toBe('127.0.0.1');
});

test.each([
  ['port', '0', 0],
  ['holdSeconds', '0.5', 0.5],
  ['ownerToken', 't', 't'],
  ['ownerToken', 'a+b/c==', 'a+b/c=='],
  ['host', '::1', '::1'],
  ['host', '::', '::'],
  ['host', 'localhost', 'localhost'],
  ['publicUrl', 'HTTPS://Play.Example:443/', 'https://play.example'],
])('%s of %j is read as %j', (name, given, value) => {
  expect(readSettings({ [name]: given })[name]).toBe(value);
});

test.each([
  ['port', ''],
  ['port', '0x50'],
  ['port', 65_536],
  ['port', 1.5],
  ['port', null],
  ['host', ''],
  ['host', '127.0.0.1:3000'],
  ['host', 'http://localhost'],
  ['maxPlayers', 0],
  ['maxPerAddress', Number.NaN],
  ['holdSeconds', '-1'],
  ['maxObjects', 32_001],
  ['maxAwakeProps', 1001],
  ['maxNameLength', 65],
  ['maxChatLength', 501],
  ['maxUploadMb', 0],
  ['publicUrl', 'play.example'],
  ['publicUrl', 'ftp://play.example'],
  ['publicUrl', 'https://play.example/game'],
])('%s of %j is refused by name', (name, given) => {
  expect(() => readSettings({ [name]: given })).toThrow(new RegExp(`^${name} must be .*, not `));
});

test('a misspelt option is refused, not ignored', () => {
  expect(() => readSettings({ maxplayers: 2 })).toThrow('There is no option "maxplayers"');
});

test.each(['', 'two words', 'line\n', 'pässword', 'x'.repeat(257), 12_345])(
  'the token %j is refused unspoken',
  (given) => {
    const message = 'ownerToken must be 1 to 256 ASCII letters, digits and punctuation marks, with no spaces.';
    expect(() => readSettings({ ownerToken: given })).toThrow(new Error(message));
  },
);

test('the limits have their stated defaults', () => {
  expect(limitsOf(readSettings({}))).toEqual({
    maxWorlds: 100,
    maxObjects: 20_000,
    maxPads: 200,
    maxLinks: 200,
    maxAssets: 500,
    maxAssetBytes: 500_000_000,
    maxUploadBytes: 25_000_000,
    maxTriangles: 500_000,
    textureSizePx: 2048,
    maxTexturePx: 16_384,
    maxImportBytes: 600_000_000,
    maxNameLength: 24,
    maxChatLength: 200,
    maxMessageBytes: 65_536,
  });
});

test.each([
  'postgres://me:se/cret#@db/w',
  'postgres://me:12/secret@db/w',
  'postgres://me:se@cret@db/w',
  'mysql://me:secret@db/w',
])('%s is refused without being repeated', (databaseUrl) => {
  expect(() => readSettings({ databaseUrl })).toThrow(/^databaseUrl must be like .* percent-encoded\.$/);
});

test.each(['postgresql://me:se%2Fcret@[::1]:5432/w?sslmode=verify-full', 'postgres://me@/w?host=/run/postgresql'])(
  '%s is taken',
  (databaseUrl) => {
    expect(readSettings({ databaseUrl })).toMatchObject({ databaseUrl });
  },
);
