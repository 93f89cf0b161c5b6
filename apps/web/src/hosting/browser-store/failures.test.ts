import { Worlds } from '@wingyard/game';
import { deleteDB, openDB } from 'idb';
import { describe, expect, test, vi } from 'vitest';
import { flatWorld, OWNER } from '../../../../../packages/game/src/site/site.fixture.ts';
import { edit, object, placing, world } from '../../../../../packages/game/src/store/samples.fixture.ts';
import { openBrowserStore } from '../browser-store.ts';
import { dumpDatabase } from './database-dump.fixture.ts';
import { emptyBrowserStore, emptyIndexedDb } from './indexed-db.fixture.ts';
import { MIGRATIONS } from './migrations.ts';
import { openDatabase } from './open-database.ts';

const BLOCK = { place: [{ asset: 'block', position: [0, 2, 0] }] };
const denial = (words) => ({ kind: 'storage', message: expect.stringContaining(words) });

async function hostedWorld() {
  const store = await emptyBrowserStore();
  await store.createWorld('main', flatWorld());
  const { site } = await new Worlds({ store, ownerToken: OWNER.key, onError() {} }).hold('main');
  return { store, layout: site.layout, build: () => site.edits.apply(OWNER, BLOCK) };
}

/** Runs `instead` for each write of an object, which is the last of an edit's writes. Gives the way to stop. */
function onPuttingObjects(instead) {
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...given) {
    const usual = () => put.apply(this, given);
    return this.name === 'objects' ? instead(this.transaction, usual) : usual();
  });
  return () => spy.mockRestore();
}

test('an edit is answered only once its transaction has committed, with strict durability', async () => {
  const { build } = await hostedWorld();
  const events = [];
  onPuttingObjects((tx, put) => {
    tx.addEventListener('complete', () => events.push(`committed: ${tx.durability}`));
    return put();
  });
  await build();
  expect(events).toEqual(['committed: strict']);
});

describe('a full quota', () => {
  const quotaError = () => new DOMException('No room.', 'QuotaExceededError');
  // Browsers differ in when they notice. fake-indexeddb has no quota, so these reach into it.
  const WAYS = {
    'by the request': (tx) =>
      tx._execRequestAsync({
        source: tx.objectStore('objects'),
        operation() {
          throw quotaError();
        },
      }),
    'at the commit': (tx, put) => put().addEventListener('success', () => tx._abort('QuotaExceededError')),
  };

  test.each(Object.keys(WAYS))('found %s is named, loses nothing, and passes when there is room', async (way) => {
    const { build, layout } = await hostedWorld();
    await build();
    const before = await dumpDatabase();
    const makeRoom = onPuttingObjects(WAYS[way]);
    await expect(build()).rejects.toMatchObject(denial("The change was not saved. This browser's storage is full."));
    expect(await dumpDatabase()).toEqual(before);
    expect(layout.objects.size).toBe(1);

    makeRoom();
    expect(await build()).toMatchObject({ edit: 2 });
  });
});

test('a browser without IndexedDB, or one that forbids it, says so', async () => {
  emptyIndexedDb();
  for (const name of ['SecurityError', 'InvalidStateError']) {
    vi.spyOn(indexedDB, 'open').mockImplementation(() => {
      throw new DOMException('No.', name);
    });
    await expect(openBrowserStore()).rejects.toMatchObject(denial('does not let the site store data'));
  }
  vi.stubGlobal('indexedDB', undefined);
  await expect(openBrowserStore()).rejects.toMatchObject(denial('does not let the site store data'));
});

test('when site data is erased under a host, builders are told, and no empty database takes its place', async () => {
  const { build } = await hostedWorld();
  await deleteDB('wingyard');
  await expect(build()).rejects.toMatchObject(denial("has erased the site's data"));
  expect(await indexedDB.databases()).toEqual([]);
});

test('an upgrade that a frozen tab holds up is given up after 15 s, and does not happen later by itself', async () => {
  const { store } = await hostedWorld();
  store.close();
  const before = await dumpDatabase();
  const frozen = await openDB('wingyard');
  const asked = new Promise((resolve) => frozen.addEventListener('versionchange', resolve));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const opening = openDatabase([...MIGRATIONS, (tx) => tx.objectStore('worlds').clear()], { mayCreate: true });
  await asked;
  vi.advanceTimersByTime(15_000);
  await expect(opening).rejects.toMatchObject(denial("Close the site's other tabs"));
  frozen.close();
  expect(await dumpDatabase()).toEqual(before);
});

test('closing lets earlier calls finish, and refuses later ones', async () => {
  const store = await emptyBrowserStore();
  const earlier = [store.createWorld('main', world()), store.commitEdit('main', edit(1, [placing(object('a'))]))];
  store.close();
  await expect(store.commitEdit('main', edit(2))).rejects.toMatchObject(denial('Hosting has stopped'));
  await Promise.all(earlier);
  expect(await (await openBrowserStore()).loadWorld('main')).toMatchObject({ revision: 1, objects: [object('a')] });
});

test('at most 16,384 calls wait', async () => {
  const store = await emptyBrowserStore();
  const endless = { length: 1, [Symbol.asyncIterator]: () => ({ next: () => new Promise(() => {}) }) };
  const refused = vi.fn();
  store.createWorld('main', world({ history: endless })).catch(refused);
  for (let calls = 1; calls < 16_384; calls++) store.listWorlds().catch(refused);
  await expect(store.listWorlds()).rejects.toMatchObject({ kind: 'busy' });
  expect(refused).not.toHaveBeenCalled();
});
