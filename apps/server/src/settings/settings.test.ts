import { expect, test } from 'vitest';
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

test.each([
  ['port', '0', 0],
  ['holdSeconds', '0.5', 0.5],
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
  ['ownerToken', ''],
  ['publicUrl', 'play.example'],
  ['publicUrl', 'ftp://play.example'],
  ['publicUrl', 'https://play.example/game'],
])('%s of %j is refused by name', (name, given) => {
  expect(() => readSettings({ [name]: given })).toThrow(new RegExp(`^${name} must be .*, not `));
});

test('a misspelt option is refused, not ignored', () => {
  expect(() => readSettings({ maxplayers: 2 })).toThrow('There is no option "maxplayers"');
});
