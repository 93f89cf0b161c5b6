import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { edit, object, placing, world } from '../../../../packages/game/src/store/samples.fixture.ts';
import { databaseFile, lockFile } from './data-folder.ts';
import { openStore } from './open-store.ts';
import { fingerprint, runSql, testStore } from './store.fixture.ts';
import { tempFolder } from './temp-folder.fixture.ts';

const FROM_THE_FUTURE = 'insert into wingyard_migrations values (99)';

async function usedFolder() {
  const folder = tempFolder();
  const store = await testStore(folder);
  await store.createWorld('main', world());
  await store.close();
  return folder;
}

async function expectRefusal(folder, message) {
  const before = fingerprint(folder);
  for (const serving of [true, false]) await expect(openStore({ data: folder }, { serving })).rejects.toThrow(message);
  expect(fingerprint(folder)).toEqual(before);
}

test('closing finishes the calls under way, and leaves one file that holds everything', async () => {
  const folder = join(tempFolder(), 'new', 'yard #1?%20é');
  const store = await testStore(folder);
  const writes = [store.createWorld('main', world()), store.commitEdit('main', edit(1, [placing(object('a'))]))];
  await Promise.all([...writes, store.close(), store.close()]);
  await expect(store.listWorlds()).rejects.toThrow('The server is stopping.');
  expect(readdirSync(folder).sort()).toEqual(['wingyard.db', 'wingyard.lock']);
  expect((await (await testStore(folder)).loadWorld('main')).objects).toEqual([object('a')]);
});

test('a second server in the same process is refused, while a command works beside the first', async () => {
  const folder = tempFolder();
  const server = await testStore(folder);
  const alias = join(tempFolder(), 'alias');
  symlinkSync(folder, alias);
  for (const path of [folder, alias]) {
    await expect(openStore({ data: path }, { serving: true })).rejects.toThrow(
      /^Another server is already using .*--data\.$/,
    );
  }
  const command = await testStore(folder, false);
  await Promise.all([server.createWorld('one', world()), command.createWorld('two', world())]);
  await command.close();
  expect((await server.listWorlds()).sort()).toEqual(['one', 'two']);
});

test('data from a newer version is refused and untouched, with or without a lock file', async () => {
  const folder = await usedFolder();
  runSql(databaseFile(folder), FROM_THE_FUTURE);
  await expectRefusal(folder, /newer version of Wingyard: its data is version 99/);
  rmSync(lockFile(folder));
  await expectRefusal(folder, /newer version/);
});

test('the log that a crashed newer version left is read, and not folded in', async () => {
  const [live, crashed] = [await usedFolder(), tempFolder()];
  const database = new Sqlite(databaseFile(live));
  database.exec(FROM_THE_FUTURE);
  cpSync(live, crashed, { recursive: true });
  database.close();
  const data = () => ['', '-wal'].map((suffix) => fingerprint(crashed)[`wingyard.db${suffix}`]);
  const before = data();
  await expect(openStore({ data: crashed }, { serving: true })).rejects.toThrow('newer version');
  expect(data()).toEqual(before);
});

test.each([
  ['text', (file) => writeFileSync(file, 'shopping list\n'.repeat(99)), /cannot be read as a Wingyard database/],
  ["another program's database", (file) => runSql(file, 'create table worlds (id)'), /is not a Wingyard database/],
])('%s is refused and untouched', async (_, write, message) => {
  const folder = tempFolder();
  write(databaseFile(folder));
  await expectRefusal(folder, message);
});

test('a database that is cut off is refused and untouched', async () => {
  const folder = await usedFolder();
  writeFileSync(databaseFile(folder), readFileSync(databaseFile(folder)).subarray(0, 10_000));
  await expectRefusal(folder, /cannot be read as a Wingyard database/);
});

test('a backup that is copied over a crashed database is refused until the old log is gone', async () => {
  const [live, crashed] = [await usedFolder(), tempFolder()];
  const store = await testStore(live);
  await store.backup(databaseFile(crashed));
  await store.createWorld('annex', world());
  for (const name of ['wingyard.db-wal', 'wingyard.lock']) cpSync(join(live, name), join(crashed, name));
  const before = fingerprint(crashed);
  await expect(openStore({ data: crashed }, { serving: true })).rejects.toThrow('is the log of another database');
  expect(fingerprint(crashed)).toEqual(before);

  rmSync(join(crashed, 'wingyard.db-wal'));
  expect(await (await testStore(crashed)).listWorlds()).toEqual(['main']);
});

test('a folder that cannot be made is named', async () => {
  const file = join(tempFolder(), 'file');
  writeFileSync(file, '');
  for (const folder of [file, join(file, 'below')]) {
    await expect(openStore({ data: folder }, { serving: true })).rejects.toThrow(
      `Cannot write to the data folder "${folder}"`,
    );
  }
});

test('a command creates no database', async () => {
  const folder = join(tempFolder(), 'typo');
  await expect(openStore({ data: folder }, { serving: false })).rejects.toThrow(
    `There is no Wingyard database in "${folder}"`,
  );
  expect(existsSync(folder)).toBe(false);
});

test('a backup replaces an older one, and never the live database', async () => {
  const [folder, shelf] = [await usedFolder(), tempFolder()];
  const store = await testStore(folder);
  symlinkSync(folder, join(shelf, 'alias'));
  for (const file of [databaseFile(folder), join(shelf, 'alias', 'wingyard.db-wal'), lockFile(folder)]) {
    await expect(store.backup(file)).rejects.toThrow('belongs to a live database');
  }
  await expect(store.backup(shelf)).rejects.toThrow('It is a folder');
  await expect(store.backup(join(shelf, 'no', 'such.db'))).rejects.toThrow('Its folder does not exist.');

  await store.backup(databaseFile(shelf));
  await store.createWorld('annex', world());
  await store.backup(databaseFile(shelf));
  expect(readdirSync(shelf).sort()).toEqual(['alias', 'wingyard.db']);
  expect(await (await testStore(shelf)).listWorlds()).toEqual(['main', 'annex']);
});
