import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { hashKey } from '@wingyard/game';
import { sql } from 'kysely';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LinkProxy } from '../../../../../e2e/support/link-proxy.ts';
import { asset, edit, object, placing, world } from '../../../../../packages/game/src/store/samples.fixture.ts';
import { testStoreContract } from '../../../../../packages/game/src/store/store-contract.fixture.ts';
import { FORMAT_1_EXPORT, format1Folder } from '../../archive/archive.fixture.ts';
import { expectFormat1, expectFormat1Store } from '../../archive/format-1.fixture.ts';
import { wingyard } from '../../cli/command.fixture.ts';
import { eventually } from '../../server.fixture.ts';
import { describeWith, freePort } from '../../system-programs.fixture.ts';
import { run } from '../built-command.fixture.ts';
import { copyToPostgres } from '../copy-to-postgres.ts';
import { DATA_VERSION, MIGRATIONS } from '../migrations.ts';
import { openStore } from '../open-store.ts';
import { testStore, wholeWorld } from '../store.fixture.ts';
import { tempFolder } from '../temp-folder.fixture.ts';
import { PASSWORD, runSql, sharedPostgres } from './postgres.fixture.ts';
import { SHARED_TABLES_LOCK } from './postgres-database.ts';
import { prepareDatabase } from './prepare-database.ts';

async function storeAt(databaseUrl, serving = true) {
  const store = await openStore({ data: '/no-folder', databaseUrl }, { serving });
  onTestFinished(() => store.close());
  return store;
}

describeWith(['initdb'], 'on PostgreSQL', () => {
  const postgres = sharedPostgres();

  describe('the contract', () => {
    let url = '';
    // One database, emptied for each test. Its text is sorted as in a language, which most databases do.
    testStoreContract(async () => {
      url ||= await postgres.newDatabase("template template0 locale_provider icu icu_locale 'en'");
      const store = await storeAt(url);
      await runSql(url, 'truncate worlds, files, secrets cascade');
      return store;
    });
  });

  test('a commit waits for the disk, whatever the default', async () => {
    const url = await postgres.newDatabase();
    await runSql(url, `alter database ${url.split('/').at(-1)} set synchronous_commit = off`);
    const seen = [];
    const note = async (db) =>
      seen.push(await db.selectNoFrom(db.fn('current_setting', [sql.lit('synchronous_commit')]).as('is')).execute());
    await (await storeAt(url)).guardedBy(note).createWorld('main', world());
    expect(seen).toEqual([[{ is: 'on' }]]);
  });

  test('a connection that breaks amid a write leaves none of it, and the next call has a new one', async () => {
    const url = await postgres.newDatabase();
    const store = await storeAt(url);
    await store.createWorld('main', world());
    const others = 'datname = current_database() and pid <> pg_backend_pid()';
    const cut = () => runSql(url, `select pg_terminate_backend(pid, 10000) from pg_stat_activity where ${others}`);
    const placed = edit(1, [placing(object('a'))]);
    await expect(store.guardedBy(cut).commitEdit('main', placed)).rejects.toMatchObject({
      kind: 'busy',
      message: 'The server cannot reach its database. Try again in a moment.',
    });
    expect(await store.loadWorld('main')).toMatchObject({ revision: 0, objects: [] });
  });

  test('two processes can make worlds and share files at once', async () => {
    const url = await postgres.newDatabase();
    const stores = await Promise.all([storeAt(url), storeAt(url)]);
    const withFile = world({ assets: [asset('f')], files: new Map([['f', Uint8Array.of(1)]]) });
    async function churn(store, index) {
      for (let round = 0; round < 15; round++) {
        await store.createWorld(`world ${index}`, withFile);
        expect(await store.readFile(`world ${index}`, 'f')).toEqual(Uint8Array.of(1));
        await store.deleteWorld(`world ${index}`);
      }
      return store.createWorld('main', world());
    }
    expect((await Promise.all(stores.map(churn))).sort()).toEqual([false, true]);
    expect(stores.map(({ migrated }) => migrated).sort()).toEqual([0, DATA_VERSION]);
  });

  test("a write that waits for another process's import holds up no other world", async () => {
    const url = await postgres.newDatabase();
    const store = await storeAt(url);
    await store.createWorld('main', world());
    const importer = new pg.Client(url);
    await importer.connect();
    await importer.query('select pg_advisory_lock($1)', [SHARED_TABLES_LOCK]);
    const creating = store.createWorld('annex', world());
    await store.commitEdit('main', edit(1));
    await importer.end();
    expect(await creating).toBe(true);
  });

  test('a commit whose connection is cut cannot land after the next read', async () => {
    const url = await postgres.newDatabase();
    const proxy = new LinkProxy();
    await proxy.listen(postgres.server.port);
    onTestFinished(() => proxy.close());
    const store = await storeAt(url.replace(/127\S+\//, `${new URL(proxy.url).host}/`));
    await store.createWorld('main', world());
    const slowCommit = `
      create function slow() returns trigger language plpgsql as $$ begin perform pg_sleep(60); return null; end $$;
      create constraint trigger slow after insert on edits initially deferred for each row execute function slow()`;
    await runSql(url, slowCommit);
    const committing = () => runSql(url, "select 1 from pg_stat_activity where wait_event = 'PgSleep'");
    const cutOff = expect(store.commitEdit('main', edit(1))).rejects.toMatchObject({ kind: 'busy' });
    await eventually(committing).toHaveLength(1);
    proxy.cut();
    proxy.mend();
    await cutOff;
    expect([(await store.loadWorld('main')).revision, await committing()]).toEqual([0, []]);
  });

  test('a database that cannot be used is refused with the cause, and without the password', async () => {
    const [newer, foreign, empty] = await Promise.all([1, 2, 3].map(() => postgres.newDatabase()));
    await prepareDatabase(newer, true, [...MIGRATIONS, async () => {}]);
    await runSql(foreign, 'create table objects (name text)');
    const refusals = [
      [newer, 'was written by a newer version of Wingyard'],
      [foreign, '"objects" already exists'],
      [await postgres.newDatabase("template template0 encoding 'LATIN1'"), 'its encoding is LATIN1'],
      [postgres.server.urlOf('absent'), 'database "absent" does not exist'],
      [empty.replace(/:\d+\//, `:${await freePort()}/`), 'ECONNREFUSED'],
    ];
    for (const [url, cause] of refusals) {
      const { message } = await storeAt(url).catch((error) => error);
      expect(message).toMatch(/^Cannot use the PostgreSQL database "\w+" at 127.0.0.1:\d+: /);
      expect([message.includes(cause), message.includes(PASSWORD)], message).toEqual([true, false]);
    }
    await expect(storeAt(empty, false)).rejects.toThrow('it holds no Wingyard data');
    expect(await runSql(foreign, "select tablename from pg_tables where schemaname = 'public'")).toHaveLength(1);
  });

  test('a later version does not change the tables under a running node', async () => {
    const url = await postgres.newDatabase();
    await prepareDatabase(url, true);
    await runSql(url, "insert into nodes values ('old', 'http://10.0.0.1:3000', extract(epoch from now()) + 600)");
    const later = [...MIGRATIONS, async () => {}];
    await expect(prepareDatabase(url, true, later)).rejects.toThrow('Stop these first: http://10.0.0.1:3000');
    await runSql(url, 'update nodes set expires_at = 0');
    expect(await prepareDatabase(url, true, later)).toBe(1);
  });

  test('a folder of format 1 is copied in, and its backup opens whole in a folder again', async () => {
    const url = await postgres.newDatabase();
    const copied = await run(['copy', '--data', format1Folder(), '--database-url', url]);
    expect(copied.stdout).toContain('(worlds: 1, objects: 3, uploads: 1, edits: 3)');
    const restored = tempFolder();
    const backup = await run(['backup', join(restored, 'wingyard.db')], { WINGYARD_DATABASE_URL: url });
    expect([backup.stderr, readdirSync(restored)]).toEqual(['', ['wingyard.db']]);
    for (const store of [await storeAt(url), await testStore(restored)]) {
      expectFormat1(await wholeWorld(store, 'main'));
      await expectFormat1Store(store);
    }
  });

  test('a copy takes every page of every table, and refuses a running server or a database with worlds', async () => {
    const [data, url] = [tempFolder(), await postgres.newDatabase()];
    const source = await testStore(data);
    const objects = Array.from({ length: 600 }, (_, index) => object(`${index}`));
    const history = objects.slice(0, 25).map((placed, index) => edit(index + 1, [placing(placed)]));
    const files = new Map(['f', 'g'].map((name, index) => [name, Uint8Array.of(index)]));
    for (const name of ['main', 'annex'])
      await source.createWorld(name, world({ objects, history, files, assets: [asset('f'), asset('g')] }));
    await source.commitEdit('annex', edit(26), { key: 'once', edit: 26, skipped: 0 });
    await source.saveGuard('annex', { lock: { salt: 's', passHash: 'p' }, sanctions: [] });
    const readAll = async (store) => [
      await wholeWorld(store, 'main'),
      await wholeWorld(store, 'annex'),
      (await store.loadWorld('annex')).guard,
      await store.findRequest('annex', 'once'),
    ];
    const before = await readAll(source);
    await expect(copyToPostgres(data, url)).rejects.toThrow('Another server is already using');
    await source.close();

    await copyToPostgres(data, url);
    await expect(copyToPostgres(data, url)).rejects.toThrow('There are worlds in');
    expect(await readAll(await storeAt(url))).toEqual(before);
  });

  test('a server says so when a variable takes it away from the folder that it was given', async () => {
    const variables = { WINGYARD_DATABASE_URL: await postgres.newDatabase() };
    const server = wingyard(['--port=0', '--start=flat', '--data', tempFolder()], variables);
    await server.link();
    expect(server.output.stdout).toContain('The worlds are in the database that WINGYARD_DATABASE_URL names');
  });

  test('import, export and owner-link take the database too', async () => {
    const variables = { WINGYARD_DATABASE_URL: await postgres.newDatabase() };
    expect(await run(['import', FORMAT_1_EXPORT], variables)).toMatchObject({ code: 0 });
    const file = join(tempFolder(), 'main.zip');
    const [exported, { stdout }] = await Promise.all([
      run(['export', 'main', file], variables),
      run(['owner-link'], variables),
    ]);
    const store = await storeAt(variables.WINGYARD_DATABASE_URL);
    expectFormat1(await wholeWorld(store, 'main'));
    expect([exported.code, await store.readOwnerHash()]).toEqual([0, hashKey(/#key=(\w+)/.exec(stdout)[1])]);
  });
});
