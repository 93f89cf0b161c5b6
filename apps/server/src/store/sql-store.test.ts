import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { asset, edit, object, placing, world } from '../../../../packages/game/src/store/samples.fixture.ts';
import { testStoreContract } from '../../../../packages/game/src/store/store-contract.fixture.ts';
import { CallQueue, MAX_WAITING_CALLS } from './call-queue.ts';
import { databaseFile } from './data-folder.ts';
import { DATA_VERSION, migrate } from './migrations.ts';
import { sqlStore } from './sql-store.ts';
import { sqliteDatabase, startSqliteWorker } from './sqlite/sqlite-database.ts';
import { testStore } from './store.fixture.ts';
import { tempFolder } from './temp-folder.fixture.ts';

describe('the contract, on SQLite', () => testStoreContract(() => testStore()));

/** A store with its insides in reach. */
async function openParts() {
  const worker = startSqliteWorker(databaseFile(tempFolder()));
  const database = sqliteDatabase(worker);
  onTestFinished(() => database.destroy());
  await migrate(database);
  const store = sqlStore(database, new CallQueue());
  await store.createWorld('main', world());
  const rows = async (text) => (await sql.raw(text).execute(database)).rows;
  return { worker, database, store, rows };
}

test('a commit waits for the disk', async () => {
  const { rows } = await openParts();
  expect(await rows('pragma journal_mode')).toEqual([{ journal_mode: 'wal' }]);
  expect(await rows('pragma synchronous')).toEqual([{ synchronous: 2 }]);
});

test('on a full disk an edit is refused whole, and goes through once there is room', async () => {
  const { store, rows } = await openParts();
  const objects = Array.from({ length: 2000 }, (_, index) => object(`${index}`));
  const large = edit(1, objects.map(placing));
  const [{ page_count: pages }] = await rows('pragma page_count');
  // Room for the edit's row of history and for some of its objects.
  await rows(`pragma max_page_count = ${pages + 80}`);
  const denial = { kind: 'storage', message: "The server's disk is full." };
  await expect(store.commitEdit('main', large)).rejects.toMatchObject(denial);
  await expect(store.saveAsset('main', asset('f'), new Uint8Array(1_000_000))).rejects.toMatchObject(denial);
  expect(await store.loadWorld('main')).toMatchObject({ objects: [], assets: [], revision: 0 });

  await rows('pragma max_page_count = 100000');
  await store.commitEdit('main', large);
  expect((await store.loadWorld('main')).objects).toHaveLength(2000);
});

test('worlds share one copy of a file, which goes with its last user', async () => {
  const { store, rows } = await openParts();
  await store.createWorld('annex', world({ assets: [asset('f')], files: new Map([['f', Uint8Array.of(1)]]) }));
  await store.saveAsset('main', asset('f'), Uint8Array.of(1));
  await store.saveAsset('main', asset('g'), Uint8Array.of(2));
  expect(await rows('select hash from files order by hash')).toEqual([{ hash: 'f' }, { hash: 'g' }]);
  await store.deleteWorld('main');
  expect(await rows('select hash from files')).toEqual([{ hash: 'f' }]);
  await store.deleteAsset('annex', 'f');
  expect(await rows('select hash from files')).toEqual([]);
});

test('a page of edits ends early by size, and holds at least one', async () => {
  const { store } = await openParts();
  const placings = (count) => Array.from({ length: count }, (_, index) => placing(object(`${index}`)));
  const history = [1, 1, 3000, 1200, 1200, 1].map((count, index) => edit(index + 1, placings(count)));
  await store.createWorld('annex', world({ history }));
  const page = async (query) => (await store.readEdits('annex', { ...query, limit: 9 })).map(({ id }) => id);
  expect(await Promise.all([7, 5, 4, 3, 1].map((below) => page({ below })))).toEqual([[6, 5], [4], [3], [2, 1], []]);
  expect(await page({ oldestFirst: true })).toEqual([1, 2]);
  expect(await store.listEdits('annex', { limit: 9 })).toHaveLength(6);
});

test('a page of summaries does not need the lists of changes', async () => {
  const { store, rows } = await openParts();
  await store.commitEdit('main', edit(1, [placing(object('a'))]));
  await rows('alter table edits drop column edit');
  expect(await store.listEdits('main', { limit: 1 })).toMatchObject([{ id: 1, placed: 1 }]);
});

test('values that libsql would abort on, cut or lose are converted or refused', async () => {
  const { database, store } = await openParts();
  const echo = async (value) => (await sql`select ${value} as value`.execute(database)).rows[0].value;
  expect(await echo(true)).toBe(1);
  await expect(echo('a\0b')).rejects.toThrow('must be escaped');
  await expect(echo({})).rejects.toThrow('cannot be stored');
  const lost = edit(1, [placing(object('a', { position: [Number.NaN, 0, 0] }))]);
  await expect(store.commitEdit('main', lost)).rejects.toThrow('a number must be finite');
  expect(await store.loadWorld('main')).toMatchObject({ objects: [], revision: 0 });
});

test('when the thread dies, calls reject: those under way and later ones', async () => {
  const { store, worker } = await openParts();
  const underWay = Promise.allSettled([store.commitEdit('main', edit(1)), store.loadWorld('main')]);
  await worker.terminate();
  expect((await underWay).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  await expect(store.listWorlds()).rejects.toThrow('Restart the server.');
});

test('a failing migration takes the steps before it back, and finished steps never run again', async () => {
  const { database, rows } = await openParts();
  const taken = Array(DATA_VERSION).fill(() => Promise.reject(new Error('A finished step ran again.')));
  const next = (db) => db.schema.createTable('weather').addColumn('id', 'integer').execute();
  const broken = () => Promise.reject(new Error('The last step failed.'));
  const version = async () => (await rows('select max(version) as latest from wingyard_migrations'))[0].latest;
  await expect(migrate(database, [...taken, next, broken])).rejects.toThrow('The last step failed.');
  expect(await version()).toBe(DATA_VERSION);

  await migrate(database, [...taken, next]);
  expect(await version()).toBe(DATA_VERSION + 1);
  expect(await rows('select * from weather')).toEqual([]);
});

test('the queue of calls is bounded, and takes calls again once it has drained', async () => {
  const queue = new CallQueue();
  const calls = Array.from({ length: MAX_WAITING_CALLS }, () => queue.run(async () => {}));
  await expect(queue.run(async () => {})).rejects.toMatchObject({ kind: 'busy' });
  await Promise.all(calls);
  expect(await queue.run(async () => 'done')).toBe('done');
});
