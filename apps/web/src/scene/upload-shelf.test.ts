import { Box3, Group, Mesh, MeshLambertMaterial, Texture, Vector3 } from 'three';
import { expect, test, vi } from 'vitest';
import { Fleet } from './fleet.ts';
import { UploadShelf } from './upload-shelf.ts';
import { assetOf, boxAt, byId, modelOf, settled } from './uploads.fixture.ts';

const crate = modelOf(boxAt([2, 1, 4], [7, 7, 7]));

async function shelfWith(model, asset) {
  const load = vi.fn(async () => model);
  const shelf = new UploadShelf(load);
  expect(shelf.get(asset, 0)).toBeNull();
  await settled();
  return { shelf, load };
}

test('three files load at once, the nearest first', async () => {
  const finish = new Map();
  const shelf = new UploadShelf((id) => new Promise((resolve) => finish.set(id, resolve)));
  for (const distanceM of [50, 10, 40, 20, 30]) shelf.get(assetOf(`at${distanceM}`, crate), distanceM);
  await settled();
  expect([...finish.keys()]).toEqual(['at10', 'at20', 'at30']);
  finish.get('at20')(crate);
  await settled();
  expect([...finish.keys()].slice(3)).toEqual(['at40']);
});

test('one file serves as every kind and facing, each fitted, from one download', async () => {
  const { shelf, load } = await shelfWith(crate, assetOf('crate', crate));
  const highCorner = (...choices) =>
    new Box3().setFromObject(shelf.get(assetOf('crate', crate, ...choices), 0).scene).max.toArray();
  expect(highCorner('scenery')).toEqual([1, 1, 2]);
  expect(highCorner('plane')).toEqual([2, 2, 4]);
  expect(highCorner('plane', '+x')).toEqual([4, 2, 2]);
  expect(load).toHaveBeenCalledTimes(1);
});

test('a texture is freed with the last asset that has its file', async () => {
  const map = new Texture();
  const model = modelOf(new Mesh(crate.scene.children[0].geometry, new MeshLambertMaterial({ map })));
  const [scenery, car] = [assetOf('crate', model), assetOf('crate', model, 'car')];
  const { shelf } = await shelfWith(model, scenery);
  const freed = [];
  map.addEventListener('dispose', () => freed.push('texture'));
  for (const asset of [scenery, car]) {
    shelf.get(asset, 0).scene.children[0].geometry.addEventListener('dispose', () => freed.push(asset.kind));
  }
  shelf.keep(byId(car));
  expect(freed).toEqual(['scenery']);
  shelf.keep(byId());
  expect(freed).toEqual(['scenery', 'car', 'texture']);
});

test('a file that fails is not asked for again at once, and holds up no other', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const load = vi.fn(async (id) => (id === 'good' ? crate : Promise.reject(new Error('Cut off'))));
  const shelf = new UploadShelf(load);
  const assets = ['a', 'b', 'c', 'good'].map((file) => assetOf(file, crate));
  const loaded = () => assets.map((asset, distanceM) => shelf.get(asset, distanceM) !== null);
  loaded();
  await settled();
  expect(loaded()).toEqual([false, false, false, true]);
  await settled();
  expect([load.mock.calls.length, warn.mock.calls.length]).toEqual([4, 3]);
  warn.mockRestore();
});

test('an uploaded plane turns only what is both named and shaped like a wheel or propeller, and takes a tint', async () => {
  const wheels = new Group().add(
    boxAt([0.2, 1, 1], [1, 0.5, 2], 'Wheel_FL'),
    boxAt([0.2, 1, 1], [1, 0.5, -2], 'rear tyre'),
  );
  wheels.name = 'wheels';
  const model = modelOf(
    boxAt([8, 1, 6], [0, 2, 0], 'body'),
    wheels,
    boxAt([0.1, 0.5, 0.5], [0, 3, 0], 'steering-wheel'),
    boxAt([2, 0.2, 0.2], [0, 2, 2.9], 'Propeller'),
    boxAt([2, 0.2, 2], [0, 4, 0], 'rotor'),
  );
  const asset = assetOf('plane', model, 'plane');
  const { shelf } = await shelfWith(model, asset);
  const fleet = new Fleet({ upload: (upload) => shelf.get(upload, 0) });
  const pose = { scale: 1, position: [0, 0, 0], rotation: [0, 0, 0], speed: 1, steer: 1, driver: 7, frozen: false };
  fleet.update(byId({ id: 1, kind: 'plane', model: asset.id, tint: '#ff0000', ...pose }), 0.1, byId(asset));

  const [body, front, rear, propeller, ...others] = fleet.figures.get(1).root.children[0].children;
  expect(others).toEqual([]);
  expect(front.position).toEqual(new Vector3(1, 0.5, 2));
  expect([front.rotation.x, front.rotation.y, rear.rotation.y]).toEqual([0.2, -0.45, 0]);
  expect(propeller.rotation.z).toBeGreaterThan(0);
  expect(body.material.color.getHexString()).toBe('800000');
  expect(model.scene.children[0].material.color.getHexString()).toBe('808080');
});
