/** `export`, `import`, `backup` and `owner-link`, as users run them. */
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_WORLD_LIMITS, inOrderOfId, WORLD_STARTS } from '@wingyard/game';
import { expect, test } from 'vitest';
import { edit, world } from '../../../../packages/game/src/store/samples.fixture.ts';
import { client } from '../http/api/client.fixture.ts';
import { testBot } from '../server.fixture.ts';
import { run, serve } from '../store/built-command.fixture.ts';
import { databaseFile } from '../store/data-folder.ts';
import { fingerprint, testStore, wholeWorld } from '../store/store.fixture.ts';
import { tempFolder } from '../store/temp-folder.fixture.ts';
import { FORMAT_1_EXPORT, format1Folder } from './archive.fixture.ts';
import { storeImport } from './store-import.ts';

const succeeds = async (...args) => expect(await run(...args)).toMatchObject({ code: 0, stderr: '' });
const mainOf = async (data) => wholeWorld(await testStore(data, false), 'main');

async function fails(words, ...args) {
  const { code, stderr } = await run(...args);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^wingyard: .*\n$/)]);
  expect(stderr).toContain(words);
}

/** The world as it was after that edit. Its later edits only placed objects. */
function asOf(final, revision) {
  const later = new Set(final.history.slice(revision).flatMap(({ objects }) => objects.map(({ id }) => id)));
  return {
    ...final,
    history: final.history.slice(0, revision),
    objects: final.objects.filter(({ id }) => !later.has(id)),
  };
}

test('an export and a backup, taken while people play and edit, each give the world as of one moment', async () => {
  const [data, restored, imported, zip] = [format1Folder(), tempFolder(), tempFolder(), join(tempFolder(), 'w.zip')];
  const server = await serve(data);
  for (const bot of await Promise.all([testBot(server.url), testBot(server.url)])) bot.setControls({ forward: 0.2 });
  const place = [30, 32].map((x) => ({ asset: 'block', position: [x + 0.1, 2, 30], tint: '#123456' }));
  const build = async () => expect(await server.api('POST', '/main/edits', { place })).toMatchObject({ status: 200 });
  await build();
  let isCopying = true;
  const copies = Promise.all([
    succeeds(['export', 'main', zip, '--data', data]),
    succeeds(['backup', databaseFile(restored)], { WINGYARD_DATA: data }),
  ]).finally(() => {
    isCopying = false;
  });
  for (let edits = 0; isCopying && edits < 2000; edits++) await build();
  await copies;
  await succeeds(['import', zip, '--data', join(imported, 'new')]);

  const final = await mainOf(data);
  for (const folder of [restored, join(imported, 'new')]) {
    const copy = await mainOf(folder);
    expect(copy.history.length).toBeGreaterThanOrEqual(4);
    expect(copy).toEqual(asOf(final, copy.history.length));
    const { api, url } = await serve(folder);
    expect(inOrderOfId((await api('GET', '/main/objects')).body)).toEqual(copy.objects);
    const { body } = await client(url, 'format-1-builder')('GET', '/main');
    expect(body.role).toBe(folder === restored ? 'builder' : 'visitor');
  }
});

test("a running server sees an import and a new owner's link at once", async () => {
  const data = format1Folder();
  const { url, api } = await serve(data);
  await succeeds(['import', FORMAT_1_EXPORT, '--as', 'annex', '--data', data]);
  expect((await api('GET', '/annex/objects')).body).toEqual((await api('GET', '/main/objects')).body);

  const roleOf = async (key) => (await client(url, key)('GET', '/main')).body.role;
  expect(await roleOf('format-1-owner')).toBe('owner');
  const { stdout } = await run(['owner-link', '--data', data], { WINGYARD_PORT: new URL(url).port });
  const [, origin, key] = /(http:\S+)\/#key=(\w+)\n$/.exec(stdout);
  expect([origin, await roleOf(key), await roleOf('format-1-owner')]).toEqual([url, 'owner', 'visitor']);
  const behindProxy = await run(['owner-link', '--data', data, '--public-url', 'https://yard.example']);
  expect(behindProxy.stdout).toMatch(/ https:\/\/yard\.example\/#key=\w{40}\n$/);
});

test.each([['backup', 'never.db'], ['export', 'main', 'never.zip'], ['import', 'never.zip'], ['owner-link']])(
  '%s does not guess between --data and a variable that names a database',
  async (...args) => {
    const variables = { WINGYARD_DATABASE_URL: 'postgres://127.0.0.1:1/never' };
    const { code, stderr } = await run([...args, '--data', tempFolder()], variables);
    expect([code, stderr]).toEqual([1, expect.stringContaining('--data names a folder, but WINGYARD_DATABASE_URL')]);
  },
);

test('a command that fails says why in one line, and changes and creates nothing', async () => {
  const [data, shelf] = [format1Folder(), tempFolder()];
  const [older, absent] = [join(shelf, 'older.zip'), join(shelf, 'absent')];
  writeFileSync(older, 'an older export');
  await (await testStore(data)).close();
  const before = [fingerprint(data), fingerprint(shelf)];
  await fails('wingyard: There is no world named "mian"', ['export', 'mian', older, '--data', data]);
  await fails('belongs to a live database', ['export', 'main', databaseFile(data), '--data', data]);
  await fails('There is no Wingyard database', ['backup', older, '--data', absent]);
  await fails('at most 0 uploads', ['import', FORMAT_1_EXPORT, '--data', absent], { WINGYARD_MAX_ASSETS: '0' });
  expect([existsSync(absent), readdirSync(shelf)]).toEqual([false, ['older.zip']]);
  expect([fingerprint(data), fingerprint(shelf)]).toEqual(before);
});

test('an import replaces a main that is exactly as generated, with no server running, and no other world', async () => {
  const data = tempFolder();
  const island = WORLD_STARTS.island();
  const importMain = () => storeImport({ data }, 'main', world(), DEFAULT_WORLD_LIMITS);
  const running = await testStore(data);
  await running.createWorld('main', island);
  await expect(importMain()).rejects.toThrow('with --as, or stop the server');
  await running.close();

  const store = await testStore(data, false);
  await store.addLink('main', { id: 'l', label: 'Friends', createdAt: 1 }, 'hash');
  await expect(importMain()).rejects.toThrow(/another name with --as\.$/);
  for (const changes of [{ history: [edit(1)] }, { objects: island.objects.slice(1) }, { terrain: Uint8Array.of(1) }]) {
    await store.deleteWorld('main');
    await store.createWorld('main', { ...island, ...changes });
    await expect(importMain()).rejects.toThrow(/another name with --as\.$/);
  }

  await store.deleteWorld('main');
  await store.createWorld('main', island);
  await importMain();
  expect(await wholeWorld(store, 'main')).toEqual(world());
});
