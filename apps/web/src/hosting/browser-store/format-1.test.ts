/** A world saved in a browser opens whole in every later release. */
import { Worlds } from '@wingyard/game';
import { expect, test } from 'vitest';
import { expectFormat1, expectFormat1Store } from '../../../../server/src/archive/format-1.fixture.ts';
import { wholeWorld } from '../../../../server/src/store/store.fixture.ts';
import FORMAT_1 from '../../../fixtures/format-1/database.json';
import { openBrowserStore } from '../browser-store.ts';
import { dumpDatabase, restoreDatabase } from './database-dump.fixture.ts';
import { emptyIndexedDb } from './indexed-db.fixture.ts';
import { MIGRATIONS } from './migrations.ts';
import { openDatabase } from './open-database.ts';

const migrate = (...steps) => openDatabase([...MIGRATIONS, ...steps], { mayCreate: true });

async function savedByFirstRelease() {
  emptyIndexedDb();
  await restoreDatabase(FORMAT_1);
}

test('a database of format 1 opens, its keys, password and ban still work, and its history can be restored', async () => {
  await savedByFirstRelease();
  const store = await openBrowserStore();
  expect(await store.listWorlds()).toEqual(['main']);
  expectFormat1(await wholeWorld(store, 'main'));
  expect(await store.listEdits('main', { author: 'link:friends', limit: 9 })).toMatchObject([
    { id: 2, placed: 0, changed: 1, removed: 1 },
  ]);

  const worlds = new Worlds({ store });
  await worlds.use('main', async ({ moderation, permissions }) => {
    await expect(permissions.roleOf({})).rejects.toMatchObject({ kind: 'locked' });
    expect(await permissions.roleOf({ pass: await moderation.unlock('format-1-password') })).toBe('visitor');
    expect(await moderation.listSanctions({ key: 'format-1-owner' })).toEqual([
      { kind: 'ban', identity: 'fedcba9876543210fedcba98', name: 'Vandal', at: 1_780_000_010_000 },
    ]);
    await moderation.setPassword({ key: 'format-1-owner' }, null);
  });
  await worlds.close();
  await expectFormat1Store(store);
});

test('the first step still makes the tables of format 1, so that later steps begin from the same everywhere', async () => {
  emptyIndexedDb();
  (await openDatabase(MIGRATIONS.slice(0, 1), { mayCreate: true })).close();
  const emptied = Object.entries(FORMAT_1.tables).map(([name, { indexes }]) => [name, { indexes, rows: [] }]);
  expect(await dumpDatabase()).toEqual({ version: 1, tables: Object.fromEntries(emptied) });
});

test('a migration that fails half way changes nothing', async () => {
  await savedByFirstRelease();
  const clearObjects = (tx) => tx.objectStore('objects').clear();
  const fail = () => Promise.reject(new Error('A bug.'));
  await expect(migrate(clearObjects, fail)).rejects.toThrow('could not be converted');
  expect(await dumpDatabase()).toEqual(FORMAT_1);
});

test('a newer version takes over from an open tab, and this one then refuses the data and leaves it alone', async () => {
  await savedByFirstRelease();
  const store = await openBrowserStore();
  const worlds = new Worlds({ store, onError() {} });
  const { site } = await worlds.hold('main');
  (await migrate((tx) => void tx.db.createObjectStore('weather'))).close();
  const upgraded = await dumpDatabase();
  expect(upgraded.tables.weather).toBeDefined();

  const refusal = { kind: 'storage', message: expect.stringContaining('saved by a newer version of Wingyard') };
  await expect(site.edits.apply({ key: 'format-1-owner' }, { remove: ['wall'] })).rejects.toMatchObject(refusal);
  await expect(store.deleteWorld('main')).rejects.toMatchObject(refusal);
  await expect(openBrowserStore()).rejects.toMatchObject(refusal);
  expect(await dumpDatabase()).toEqual(upgraded);
  await worlds.close();
});
