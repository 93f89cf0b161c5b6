import { Box3, MeshLambertMaterial, Raycaster, Vector3 } from 'three';
import { expect, test, vi } from 'vitest';
import { fitUpload } from './fit-upload.ts';
import { hash } from './noise.ts';
import { object, placesIn, SHADOW_REACH_M, sceneWith } from './static-objects.fixture.ts';
import { assetOf, boxAt, byId, modelOf } from './uploads.fixture.ts';

const painted = boxAt([1, 1, 1], [0, 0.5, 0]);
painted.material = new MeshLambertMaterial({ name: 'paint', color: '#00ff00' });
const PIECES = { block: modelOf(painted), lamp: modelOf(painted.clone(), boxAt([1, 1, 1], [0, 1.5, 0])) };
const STATUE = modelOf(boxAt([2, 6, 2], [9, 9, 9]));

const downAt = (x, z) => new Raycaster(new Vector3(x, 50, z), new Vector3(0, -1, 0));
const scene = (...stored) => sceneWith(PIECES, stored);
const colorsIn = ({ instances }) => instances.map(({ color }) => color);

test('after any edits, previews and turns, just what is stored or previewed is drawn, and only near ones cast shadows', () => {
  const { view, objects, camera, frame, shadowCalls, edit } = scene();
  const previews = new Map();
  for (let step = 0; step < 400; step++) {
    const roll = (salt, sides) => Math.floor(hash(step, salt, 1) * sides);
    const id = `o${roll(0, 60)}`;
    const asset = ['block', 'lamp', 'yet-to-load'][roll(6, 3)];
    const changed = roll(1, 4) === 0 ? null : object(id, [roll(2, 5), 0, -5 - roll(3, 30)], { asset });
    if (roll(4, 4) > 0) edit(id, changed);
    else if (!previews.delete(id)) previews.set(id, changed);
    objects.setPreview(previews);
    if (roll(5, 10) === 0) {
      camera.rotation.y = Math.PI;
      frame();
      camera.rotation.y = 0;
    }
    const meshes = frame();
    const wanted = [...new Map([...view.objects, ...previews]).values()].filter(Boolean);
    const placesOf = (some) => some.map(({ position }) => position.join()).sort();
    expect(placesIn(meshes)).toEqual(placesOf(wanted));
    const casters = wanted.filter(({ asset, position: [x, , z] }) => {
      return Math.hypot(x, asset === 'lamp' ? 1 : 0.5, z) < SHADOW_REACH_M;
    });
    expect(placesIn(shadowCalls())).toEqual(placesOf(casters));
  }
});

test('what is behind the camera or tiny is not drawn, but a near one casts its shadow', () => {
  const { camera, frame, shadowCalls } = scene(
    object('ahead', [0, 0, -100]),
    object('behind', [0, 0, 100]),
    object('close behind', [0, 0, 12]),
    object('speck', [0, 0, -600]),
    object('tower', [0, 0, -900], { scale: [10, 50, 10] }),
  );
  expect(placesIn(frame())).toEqual(['0,0,-100', '0,0,-900']);
  expect(placesIn(shadowCalls())).toEqual(['0,0,12']);
  camera.rotation.y = Math.PI;
  expect(placesIn(frame())).toEqual(['0,0,100', '0,0,12']);
});

test('an edit among 2,000 objects reads only that one, and reports only its own places', () => {
  const many = Array.from({ length: 2000 }, (_, at) =>
    object(`o${at}`, [(at % 20) - 10, 0, -20 - Math.floor(at / 20)]),
  );
  const { view, objects, frame, edit } = scene(...many);
  frame();
  objects.bounds.takeChanges();
  const reads = vi.spyOn(view.objects, 'get');
  edit('o0', object('o0', [0, 3, -30]));
  const places = placesIn(frame());
  expect(places).toHaveLength(2000);
  expect(places).toContain('0,3,-30');
  expect(reads).toHaveBeenCalledTimes(1);
  expect(objects.bounds.takeChanges().map(({ min }) => min.toArray())).toEqual([
    [-10.5, 0, -20.5],
    [-0.5, 3, -30.5],
  ]);
  expect(objects.bounds.within(new Box3(new Vector3(-9, 2, -99), new Vector3(9, 9, 0)))).toHaveLength(1);
});

test('a loaded piece leaves no mesh of its own in the scene, to be compiled but never drawn', () => {
  const { objects, frame } = scene(object('a', [0, 0, -9], { asset: 'lamp' }));
  frame();
  const meshes = objects.root.getObjectsByProperty('isMesh', true);
  expect(meshes.map(({ geometry }) => geometry.hasAttribute('cornerRange'))).toEqual([true, true]);
});

test('changes too old to list are found by comparing', () => {
  const { view, frame, edit } = scene(object('gone', [1, 0, -9]), object('kept', [2, 0, -9]));
  frame();
  edit('gone', null);
  edit('new', object('new', [3, 0, -9]));
  view.objectsChangedSince = () => null;
  expect(placesIn(frame())).toEqual(['2,0,-9', '3,0,-9']);
});

test("a tint replaces the colour of a piece's paint", () => {
  const { frame } = scene(
    object('a', [0, 0, -9], { asset: 'lamp', tint: '#ff8000' }),
    object('b', [1, 0, -9], { asset: 'lamp' }),
  );
  expect(frame().map(colorsIn)).toEqual([['ff8000', '00ff00']]);
});

test('an upload is asked for once in sight, stands in at its size until it comes, and is multiplied by a tint', () => {
  const asset = assetOf('statue', STATUE);
  const { view, library, camera, frame } = scene(object('a', [0, 0, 60], { asset: asset.id, tint: '#ff0000' }));
  view.assets = byId(asset);
  frame();
  frame();
  expect(library.upload).not.toHaveBeenCalled();
  camera.rotation.y = Math.PI;
  const [{ geometry }] = frame();
  geometry.computeBoundingBox();
  expect([...geometry.boundingBox.min, ...geometry.boundingBox.max]).toEqual([-1, 0, -1, 1, 6, 1]);
  library.upload.mockReturnValue({ scene: fitUpload(STATUE.scene, asset) });
  expect(frame().map(colorsIn)).toEqual([['800000']]);
  expect(library.upload).toHaveBeenLastCalledWith(asset, 59);
});

test('a pick finds the nearest surface with its true normal, where it is drawn', () => {
  const { objects, frame } = scene(
    object('low', [0, 0, 0], { scale: [9, 1, 9] }),
    object('tilted', [0, 5, 0], { scale: [8, 1, 2], rotation: [0, 0, 0.5] }),
    object('pad', [30, 0, 0], { asset: 'car', scale: [2, 2, 2] }),
  );
  frame();
  const { id, normal } = objects.pick(downAt(0, 0));
  expect([id, ...normal]).toEqual([
    'tilted',
    ...[-Math.sin(0.5), Math.cos(0.5), 0].map((value) => expect.closeTo(value)),
  ]);
  expect(objects.pick(downAt(0, 0), new Set(['tilted']))).toMatchObject({ id: 'low', distance: 49, point: { y: 1 } });
  expect(objects.pick(downAt(31, 3))).toMatchObject({ id: 'pad', point: { y: 3 }, normal: { y: 1 } });
  expect(objects.pick(downAt(15, 0))).toBeNull();

  objects.setPreview(byId(object('tilted', [15, 0, 0]), object('extra', [0, 9, 0])));
  expect([objects.pick(downAt(0, 0)).id, objects.pick(downAt(15, 0)).id]).toEqual(['low', 'tilted']);
});
