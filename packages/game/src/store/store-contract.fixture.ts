/** What every `WorldStore` must do. */
import { expect, test } from 'vitest';
import { asset, edit, ODD_NUMBERS, ODD_TEXT, object, placing, player, removing, world } from './samples.fixture.ts';

const GLB = Uint8Array.of(7, 0, 9);
const idsOf = (items) => items.map(({ id }) => id);

/** `open` gives an empty store. */
export function testStoreContract(open) {
  async function withMain(changes = {}) {
    const store = await open();
    await store.createWorld('main', world(changes));
    return store;
  }

  test('a world comes back whole, in the order of its ids, and its name cannot be taken twice', async () => {
    const objects = ['b', '\uffff', 'B', '😀', 'a'].map((id) => object(id, { tint: '#ff8800', collision: 'hull' }));
    const assets = [asset('f', 'car'), asset('f')];
    const history = [edit(1, objects.map(placing))];
    const store = await withMain({ objects, assets, history, files: new Map([['f', GLB]]) });
    expect(await store.createWorld('main', world())).toBe(false);
    expect(await store.createWorld('annex', world())).toBe(true);

    expect(await store.listWorlds()).toEqual(['main', 'annex']);
    expect(await store.loadWorld('main')).toEqual({
      terrain: Uint8Array.of(0, 1, 0, 254),
      spawn: { position: [0, 2, 0], yaw: 0 },
      settings: {},
      guard: { lock: null, sanctions: [] },
      objects: [2, 4, 0, 3, 1].map((index) => objects[index]),
      assets: [assets[1], assets[0]],
      revision: 1,
    });
    expect(await store.readEdits('main', { limit: 9 })).toEqual(history);
    expect(await store.readFile('main', 'f')).toEqual(GLB);
  });

  test('a history may come one edit at a time, and if it breaks off the world is not created', async () => {
    const store = await open();
    const edits = Array.from({ length: 300 }, (_, index) => edit(index + 1));
    const arriving = (end) => ({
      length: edits.length,
      async *[Symbol.asyncIterator]() {
        yield* edits;
        end();
      },
    });
    const broken = arriving(() => {
      throw new Error('It broke off.');
    });
    await expect(store.createWorld('main', world({ history: broken }))).rejects.toThrow('It broke off.');
    expect(await store.listWorlds()).toEqual([]);
    await store.createWorld('main', world({ history: arriving(() => {}) }));
    expect((await store.loadWorld('main')).revision).toBe(300);
    expect(await store.readEdits('main', { oldestFirst: true, limit: 999 })).toEqual(edits);
  });

  test('a request is noted with its edit or not at all, in its own world, and goes with that world', async () => {
    const store = await withMain();
    await store.createWorld('annex', world());
    const request = { key: 'first', edit: 1, skipped: 2 };
    await store.commitEdit('main', edit(1), request);
    await expect(store.commitEdit('main', edit(3), { key: 'early', edit: 3, skipped: 0 })).rejects.toThrow();
    expect(await store.findRequest('main', 'first')).toEqual(request);
    expect(await store.findRequest('main', 'early')).toBeNull();
    expect(await store.findRequest('annex', 'first')).toBeNull();
    await store.deleteWorld('main');
    await store.createWorld('main', world());
    expect(await store.findRequest('main', 'first')).toBeNull();
  });

  test('history can be asked for by numbers far past its end', async () => {
    const store = await withMain({ history: [edit(1), edit(2)] });
    expect(idsOf(await store.listEdits('main', { below: 10 ** 15, limit: 9 }))).toEqual([2, 1]);
    expect(await store.readEdits('main', { above: 10 ** 15, limit: 9 })).toEqual([]);
  });

  test('a world that lacks the file of an asset is not created at all', async () => {
    const store = await open();
    const broken = world({ objects: [object('a')], assets: [asset('f')] });
    await expect(store.createWorld('main', broken)).rejects.toThrow('is missing');
    expect(await store.listWorlds()).toEqual([]);
  });

  test('numbers keep every bit, and text every character', async () => {
    const store = await open();
    const odd = object(ODD_TEXT, { position: ODD_NUMBERS.slice(0, 3), scale: ODD_NUMBERS.slice(3) });
    const spawn = { before: world().spawn, after: { position: ODD_NUMBERS.slice(0, 3), yaw: -0 } };
    const change = edit(1, [placing(odd)], { spawn, author: { id: ODD_TEXT, name: ODD_TEXT, via: ODD_TEXT } });
    const upload = asset('f', 'car', { name: ODD_TEXT, animations: [ODD_TEXT], collisionMesh: new Uint8Array() });
    const link = { id: ODD_TEXT, label: ODD_TEXT, createdAt: 1_800_000_000_000.5 };
    const visitor = player(ODD_TEXT, 1_800_000_000_001, { name: ODD_TEXT, yaw: -0 });
    await store.createWorld(ODD_TEXT, world());
    await store.commitEdit(ODD_TEXT, change);
    await store.saveAsset(ODD_TEXT, upload, Uint8Array.of(1, ...GLB, 1).subarray(1, 4));
    await store.addLink(ODD_TEXT, link, ODD_TEXT);
    await store.savePlayers(ODD_TEXT, [visitor]);

    const { objects, assets, spawn: stored } = await store.loadWorld(ODD_TEXT);
    expect([objects, assets, stored]).toEqual([[odd], [upload], spawn.after]);
    expect(await store.listWorlds()).toEqual([ODD_TEXT]);
    expect(await store.loadWorld('a')).toBeNull();
    expect(await store.readFile(ODD_TEXT, 'f')).toEqual(GLB);
    expect(await store.readEdits(ODD_TEXT, { author: ODD_TEXT, limit: 1 })).toEqual([change]);
    expect(await store.findLink(ODD_TEXT, ODD_TEXT)).toEqual(link);
    expect(await store.listPlayers(ODD_TEXT, { since: 0, limit: 1 })).toEqual([visitor]);
  });

  test('what goes in and comes out is a copy', async () => {
    const given = object('a');
    const store = await withMain({ objects: [given] });
    given.position[0] = 99;
    (await store.loadWorld('main')).objects[0].position[1] = 99;
    expect((await store.loadWorld('main')).objects).toEqual([object('a')]);
  });

  test('edits apply in the order of the calls, and one out of turn changes nothing', async () => {
    const store = await withMain({ objects: [object('a'), object('b')] });
    const moved = object('a', { position: [9, 9, 9] });
    const results = await Promise.allSettled([
      store.commitEdit('main', edit(1, [{ id: 'a', before: object('a'), after: moved }, removing(object('b'))])),
      store.commitEdit('main', edit(1, [placing(object('again'))])),
      store.commitEdit('main', edit(3, [placing(object('early'))])),
      store.commitEdit('main', edit(2, [placing(object('c'))])),
      store.loadWorld('main'),
    ]);
    expect(results.slice(0, 4).map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'rejected', 'fulfilled']);
    expect(results[4].value).toMatchObject({ objects: [moved, object('c')], revision: 2 });
  });

  test('history is read newest first, by range and by author', async () => {
    const bo = { author: { id: 'bo', name: 'Bo', via: 'Friends' } };
    const changes = [placing(object('a', { asset: 'ramp' })), removing(object('b'))];
    const store = await withMain({ history: [edit(1), edit(2, [], bo), edit(3), edit(4, [], bo), edit(5, changes)] });
    for (const [query, ids] of [
      [{ limit: 2 }, [5, 4]],
      [{ limit: 0 }, []],
      [{ below: 5, above: 1, limit: 9 }, [4, 3, 2]],
      [{ below: 0, limit: 9 }, []],
      [{ below: 99, author: 'bo', limit: 9 }, [4, 2]],
      [{ above: 1, oldestFirst: true, limit: 2 }, [2, 3]],
      [{ author: 'nobody', limit: 9 }, []],
    ]) {
      expect(idsOf(await store.readEdits('main', query))).toEqual(ids);
      expect(idsOf(await store.listEdits('main', query))).toEqual(ids);
    }
    const head = { id: 5, at: 1_800_000_000_005, author: edit(5).author, action: 'edit' };
    expect(await store.listEdits('main', { limit: 1 })).toEqual([
      { ...head, placed: 1, changed: 0, removed: 1, movedSpawn: false, asset: 'ramp' },
    ]);
  });

  test('a world of 20,000 objects is created, and all replaced by one edit', async () => {
    const many = (prefix) => Array.from({ length: 20_000 }, (_, index) => object(`${prefix}${index + 10_000}`));
    const [old, fresh] = [many('old'), many('new')];
    const store = await withMain({ objects: old });
    expect(idsOf((await store.loadWorld('main')).objects).join()).toBe(idsOf(old).join());
    await store.commitEdit('main', edit(1, [...old.map(removing), ...fresh.map(placing)]));
    expect(idsOf((await store.loadWorld('main')).objects).join()).toBe(idsOf(fresh).join());
    expect(await store.listEdits('main', { limit: 1 })).toMatchObject([{ placed: 20_000, removed: 20_000 }]);
  });

  test('a file is reached only through an asset of the same world, and lasts as long as one has it', async () => {
    const store = await withMain();
    await store.createWorld('annex', world());
    await store.saveAsset('main', asset('f'), GLB);
    expect(await store.readFile('annex', 'f')).toBeNull();
    await expect(store.saveAsset('annex', asset('f'))).rejects.toThrow('is missing');

    await store.saveAsset('annex', asset('f'), GLB);
    await store.saveAsset('main', asset('f', 'car'));
    await store.saveAsset('main', asset('f', 'car', { name: 'Racer' }));
    await store.deleteAsset('main', 'f');
    expect((await store.loadWorld('main')).assets).toEqual([asset('f', 'car', { name: 'Racer' })]);
    expect(await store.readFile('main', 'f')).toEqual(GLB);
    await store.deleteAsset('main', 'f-car');
    expect(await store.readFile('main', 'f')).toBeNull();
    await store.deleteWorld('main');
    expect(await store.readFile('annex', 'f')).toEqual(GLB);
  });

  test('settings are replaced whole, and may have fields that the store has never heard of', async () => {
    const store = await withMain({ settings: { everyoneBuilds: true } });
    await store.saveSettings('main', { weather: { rain: 0.5 } });
    expect((await store.loadWorld('main')).settings).toEqual({ weather: { rain: 0.5 } });
  });

  test('keys are found by hash, in their own world alone', async () => {
    const store = await withMain();
    await store.createWorld('annex', world());
    const links = ['z', 'a', 'm'].map((id) => ({ id, label: id, createdAt: 5 }));
    for (const link of links) await store.addLink('main', link, `hash-${link.id}`);
    expect(await store.findLink('main', 'hash-a')).toEqual(links[1]);
    expect(await store.findLink('annex', 'hash-a')).toBeNull();
    expect(await store.deleteLink('annex', 'a')).toBe(false);
    expect(await store.deleteLink('main', 'a')).toBe(true);
    expect(await store.findLink('main', 'hash-a')).toBeNull();
    expect(await store.listLinks('main')).toEqual([links[0], links[2]]);

    expect(await store.readOwnerHash()).toBeNull();
    await store.saveOwnerHash('first');
    await store.saveOwnerHash('second');
    expect(await store.readOwnerHash()).toBe('second');
  });

  test('each identity has one record, and the latest come first', async () => {
    const store = await withMain();
    const visits = [player('a', 10), player('b', 20), player('c', 30), player('d', 19), player('a', 40)];
    await store.savePlayers('main', [player('a', 1)]);
    await store.savePlayers('main', visits);
    expect(await store.listPlayers('main', { since: 20, limit: 9 })).toEqual([visits[4], visits[2], visits[1]]);
    expect(await store.listPlayers('main', { since: 0, limit: 1 })).toEqual([visits[4]]);
    await store.forgetPlayers('main', 30);
    expect(await store.listPlayers('main', { since: 0, limit: 9 })).toEqual([visits[4], visits[2]]);
  });

  test('a world begins unguarded, and keeps its own lock and sanctions', async () => {
    const store = await withMain();
    await store.createWorld('annex', world());
    const guard = {
      lock: { salt: 's', passHash: 'h' },
      sanctions: [{ kind: 'ban', identity: 'i', name: '"名\'', at: 1 }],
    };
    await store.saveGuard('main', guard);
    expect((await store.loadWorld('main')).guard).toEqual(guard);
    expect((await store.loadWorld('annex')).guard).toEqual({ lock: null, sanctions: [] });
  });

  test('a deleted world takes no writes, and leaves nothing to the next of its name', async () => {
    const store = await withMain({ objects: [object('a')], history: [edit(1)] });
    const link = { id: 'l', label: 'Friends', createdAt: 1 };
    const writes = [
      () => store.saveSettings('main', { everyoneBuilds: true }),
      () => store.commitEdit('main', edit(2)),
      () => store.saveAsset('main', asset('f'), GLB),
      () => store.deleteAsset('main', 'other'),
      () => store.addLink('main', link, 'hash'),
      () => store.deleteLink('main', 'other'),
      () => store.savePlayers('main', [player('a', 1)]),
      () => store.deleteWorld('main'),
    ];
    const readAll = () =>
      Promise.all([
        store.listEdits('main', { limit: 9 }),
        store.readFile('main', 'f'),
        store.listLinks('main'),
        store.findLink('main', 'hash'),
        store.listPlayers('main', { since: 0, limit: 9 }),
      ]);
    for (const write of writes) await write();
    for (const write of writes) await expect(write()).rejects.toThrow('There is no world named "main".');
    expect(await store.loadWorld('main')).toBeNull();
    expect(await readAll()).toEqual([[], null, [], null, []]);

    await store.createWorld('main', world());
    expect(await store.loadWorld('main')).toMatchObject({ objects: [], assets: [], revision: 0 });
    expect(await readAll()).toEqual([[], null, [], null, []]);
  });
}
