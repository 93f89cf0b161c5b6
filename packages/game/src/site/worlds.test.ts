import { expect, test, vi } from 'vitest';
import { cubeModel } from './cube-model.fixture.ts';
import { hashKey } from './secrets.ts';
import { flatWorld, OWNER, siteScene } from './site.fixture.ts';
import { Worlds } from './worlds.ts';

const nextTask = () => new Promise((resolve) => setImmediate(resolve));

test('only the owner makes worlds, under names that fit a link, up to the limit', async () => {
  const { worlds, ada } = await siteScene({ maxWorlds: 2 });
  await expect(worlds.create(ada, 'mine', flatWorld)).rejects.toMatchObject({ kind: 'unknown-key' });
  for (const name of ['', '..', 'a/b', 'a b', '-a', 'x'.repeat(41), 7]) {
    await expect(worlds.create(OWNER, name, flatWorld)).rejects.toMatchObject({ kind: 'invalid' });
  }
  await expect(worlds.create(OWNER, 'main', flatWorld)).rejects.toMatchObject({ kind: 'conflict' });
  expect(await worlds.create(OWNER, 'cafe\u0301-島', flatWorld)).toBe('caf\u00e9-島');
  await expect(worlds.create(OWNER, 'third', flatWorld)).rejects.toThrow('at most 2 worlds');
});

test("one world's links, uploads and objects mean nothing in another", async () => {
  const { worlds, uploads, put, ada } = await siteScene();
  const { id: asset } = await uploads.add(ada, cubeModel(), {});
  const { id } = await put(ada);
  await worlds.create(OWNER, 'other', flatWorld);
  const { site } = await worlds.hold('other');
  expect(await site.permissions.roleOf(ada)).toBe('visitor');
  await expect(site.edits.apply(OWNER, { remove: [id] })).rejects.toThrow('There is no object');
  await expect(site.edits.apply(OWNER, { place: [{ asset, position: [0, 0, 0] }] })).rejects.toThrow('no asset');
  await expect(site.uploads.readFile(asset)).rejects.toThrow('no upload');
});

test("nobody is the owner by default, and a new owner's key ends the old one", async () => {
  const { permissions, store } = await siteScene();
  const roles = () => Promise.all(['', 'old', 'new'].map((key) => permissions.roleOf({ key })));
  expect(await roles()).toEqual(['visitor', 'visitor', 'visitor']);
  await store.saveOwnerHash(hashKey('old'));
  expect(await roles()).toEqual(['visitor', 'owner', 'visitor']);
  await store.saveOwnerHash(hashKey('new'));
  expect(await roles()).toEqual(['visitor', 'visitor', 'owner']);
});

test('a world is loaded once for a run of requests, and let go 10 s after the last', async () => {
  const { worlds, store, clock, release } = await siteScene();
  const loads = vi.spyOn(store, 'loadWorld');
  release();
  for (const waitMs of [9000, 9000, 10_001]) {
    await nextTask();
    clock.advance(waitMs);
    expect(loads).not.toHaveBeenCalled();
    await worlds.use('main', () => {});
  }
  expect(loads).toHaveBeenCalledTimes(1);
});

test('a world in use cannot be deleted, and a new one of the same name starts empty', async () => {
  const { worlds, put, release } = await siteScene();
  await put(OWNER);
  await expect(worlds.delete(OWNER, 'main')).rejects.toMatchObject({ kind: 'conflict' });
  release();
  await nextTask();
  await worlds.delete(OWNER, 'main');
  await expect(worlds.hold('main')).rejects.toMatchObject({ kind: 'missing' });
  await worlds.create(OWNER, 'main', flatWorld);
  expect(await worlds.use('main', ({ layout }) => layout.objects.size)).toBe(0);
});

test('closing waits for the edits that are under way', async () => {
  const { worlds, put, store } = await siteScene();
  for (let count = 0; count < 20; count++) void put(OWNER);
  await worlds.close();
  expect((await store.loadWorld('main')).revision).toBe(20);
});

test('a site writes through the store that was claimed for it, and one that is forgotten keeps its own', async () => {
  const { store } = await siteScene();
  const writers = [];
  let claims = 0;
  async function claim() {
    const number = ++claims;
    const commitEdit = (...args) => store.commitEdit(...args).then(() => writers.push(number));
    return Object.assign(Object.create(store), { commitEdit });
  }
  const worlds = new Worlds({ store, claim, ownerToken: OWNER.key, onError() {} });
  const place = ({ edits }) => edits.apply(OWNER, { place: [{ asset: 'block', position: [0, 0, 0] }] });
  const old = await worlds.hold('main');
  worlds.forget('main');
  await place(old.site);
  await worlds.use('main', place);
  await old.release();
  expect([writers, worlds.isOpen('main')]).toEqual([[1, 2], true]);
  await worlds.close();
});
