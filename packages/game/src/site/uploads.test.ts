import { expect, test } from 'vitest';
import { cubeModel } from './cube-model.fixture.ts';
import { OWNER, siteScene } from './site.fixture.ts';

test.each([
  ['scenery', '+x', { yaw: 0, scale: 1 }],
  ['car', '-z', { yaw: Math.PI, scale: 0.4 }],
  ['plane', '+x', { yaw: -Math.PI / 2, scale: 0.8 }],
  ['avatar', '+z', { yaw: 0, scale: 1.7 / 10 }],
])('as %s facing %s, a model is fitted once', async (kind, facing, fit) => {
  const { uploads, store } = await siteScene();
  await uploads.add(OWNER, cubeModel(), { kind, facing });
  expect((await store.loadWorld('main')).assets[0].fit).toEqual({ offset: [-10, 1, -5], ...fit });
});

test('one file serves as several kinds, and counts once toward the limit', async () => {
  const { uploads, put, ada } = await siteScene({ maxAssetBytes: 150, maxAssets: 3 });
  const scenery = await uploads.add(ada, cubeModel(), { name: ' Shed\n' });
  expect(await uploads.add(ada, cubeModel(), { name: 'Again' })).toEqual(scenery);
  await expect(uploads.add(ada, cubeModel({ digit: 'b' }), {})).rejects.toThrow('at most 0.00015 MB');

  const avatar = await uploads.change(ada, scenery.id, { kind: 'avatar' });
  await uploads.change(ada, scenery.id, { kind: 'car' });
  expect(uploads.list().map(({ name, kind }) => `${name} ${kind}`)).toEqual([
    'Shed scenery',
    'Shed avatar',
    'Shed car',
  ]);
  await expect(uploads.change(ada, scenery.id, { kind: 'plane' })).rejects.toThrow('at most 3 uploads');
  await expect(put(ada, { asset: avatar.id })).rejects.toThrow('An avatar cannot be placed.');
  await expect(uploads.add({ key: '' }, cubeModel(), {})).rejects.toMatchObject({ kind: 'unknown-key' });
});

test('only the owner removes an upload, once unused, and history then skips its objects', async () => {
  const { uploads, edits, put, ada } = await siteScene();
  const { id: asset } = await uploads.add(ada, cubeModel(), {});
  const placed = await put(ada, { asset });
  await expect(uploads.remove(OWNER, asset)).rejects.toMatchObject({ kind: 'conflict' });
  await edits.apply(ada, { remove: [placed.id] });
  await expect(uploads.remove(ada, asset)).rejects.toMatchObject({ kind: 'forbidden' });

  await uploads.remove(OWNER, asset);
  await expect(uploads.readFile(asset)).rejects.toMatchObject({ kind: 'missing' });
  expect(await edits.restore(OWNER, placed.edit)).toEqual({ edit: null, objects: [], skipped: 1 });
  await uploads.add(ada, cubeModel(), {});
  expect(await edits.restore(OWNER, placed.edit)).toMatchObject({ objects: [{ id: placed.id }], skipped: 0 });
});

test('asking again for a kind that exists keeps its name and facing', async () => {
  const { uploads } = await siteScene();
  const { id } = await uploads.add(OWNER, cubeModel(), {});
  const car = await uploads.change(OWNER, id, { kind: 'car', facing: '-x', name: 'My car' });
  expect(await uploads.change(OWNER, id, { kind: 'car' })).toEqual(car);
});
