import { KIT } from '@wingyard/art/catalog';
import { MeshLambertMaterial } from 'three';
import { expect, test } from 'vitest';
import { bake } from '../bake.ts';
import { drawablesOf } from '../drawable.ts';
import { loadModel } from '../models.fixture.ts';
import { hash } from '../noise.ts';
import { QUALITIES } from '../quality.ts';
import { object, placesIn, sceneWith } from '../static-objects.fixture.ts';
import { boxAt, modelOf } from '../uploads.fixture.ts';
import { PieceAtlas } from './piece-atlas.ts';
import { formOf, SURFACES } from './piece-form.ts';

const kit = Object.fromEntries(await Promise.all(KIT.map(async ({ id }) => [id, await loadModel(`kit/${id}.glb`)])));
const total = (calls) => calls.reduce((sum, { triangles }) => sum + triangles, 0);
const inMaterial = (mesh, options) => Object.assign(mesh, { material: new MeshLambertMaterial(options) });

/** A wall, with a smaller lantern and a yet smaller knob. */
const HOUSE = modelOf(
  inMaterial(boxAt([0.1, 0.1, 0.1], [0, 1, 2.2]), { name: 'fixed', color: '#804000' }),
  inMaterial(boxAt([4, 4, 4], [0, 2, 0]), { name: 'paint', color: '#00ff00' }),
  inMaterial(boxAt([0.5, 0.5, 0.5], [0, 3, 2.5]), { name: 'glow', emissive: '#ffcc00' }),
);

function houseForm() {
  HOUSE.scene.updateMatrixWorld(true);
  return formOf(bake(drawablesOf(HOUSE.scene)));
}

test('a piece lists its largest part first, and each corner knows what its colour is for', () => {
  const { corners, details } = houseForm();
  expect(details).toEqual(
    [4, 0.5, 0.1].map((side, at) => ({ radiusM: expect.closeTo((side * Math.sqrt(3)) / 2), triangles: 12 * (at + 1) })),
  );
  expect([0, 36, 72].map((at) => [corners[at].surface, corners[at].color.getHexString()])).toEqual([
    [SURFACES.paint, 'ffffff'],
    [SURFACES.glow, 'ffcc00'],
    [SURFACES.fixed, '804000'],
  ]);
});

test('the atlas keeps what it holds when it grows', () => {
  const atlas = new PieceAtlas();
  const form = houseForm();
  const first = atlas.uniform.value;
  const entries = Array.from({ length: 400 }, () => atlas.add(form));
  expect(atlas.uniform.value).not.toBe(first);
  for (const { firstCorner } of entries) {
    const place = atlas.uniform.value.image.data.slice(8 * firstCorner, 8 * firstCorner + 4);
    expect([...place]).toEqual([...form.corners[0].position, SURFACES.paint]);
  }
});

test('small parts go with distance, and later on a larger object', () => {
  const at = (z, scale = 1) => object(`${z} ${scale}`, [0, 0, z], { asset: 'house', scale: [scale, scale, scale] });
  const { frame } = sceneWith({ house: HOUSE }, [at(-20), at(-100), at(-400), at(-401, 4)]);
  const drawn = frame().flatMap(({ instances }) => instances.map(({ place, triangles }) => [place, triangles]));
  expect(Object.fromEntries(drawn)).toEqual({ '0,0,-20': 36, '0,0,-100': 24, '0,0,-400': 12, '0,0,-401': 24 });
});

test.each(['low', 'medium'])('10,000 pieces of every kind keep to the calls and triangles of %s', (name) => {
  const heap = Array.from({ length: 10_000 }, (_, at) => {
    const position = [150 * hash(at, 0, 1) - 75, 0, -4 - 150 * hash(at, 1, 1)];
    return object(`o${at}`, position, { asset: KIT[at % KIT.length].id });
  }).filter(({ asset }) => asset !== 'runway');
  const nearest = object('nearest', [0, 0, -3], { asset: 'house' });
  const { frame, shadowCalls } = sceneWith({ ...kit, house: HOUSE }, [nearest, ...heap], QUALITIES[name]);
  const picture = frame();
  const calls = [...picture, ...shadowCalls()];
  expect(calls.length).toBeLessThanOrEqual(45);
  expect(total(calls)).toBeLessThanOrEqual(QUALITIES[name].objectTriangles);
  expect(total(calls)).toBeGreaterThan(0.6 * QUALITIES[name].objectTriangles);
  expect(picture.flatMap(({ instances }) => instances)).toContainEqual(
    expect.objectContaining({ place: '0,0,-3', triangles: 36 }),
  );
});

test('detail comes back when the crowd of objects has gone', () => {
  const heap = Array.from({ length: 3000 }, (_, at) => object(`o${at}`, [0, 0, -30], { asset: 'house' }));
  const { frame, edit } = sceneWith({ house: HOUSE }, heap, QUALITIES.low);
  expect(frame()[0].instances[0].triangles).toBe(12);
  for (const { id } of heap.slice(1)) edit(id, null);
  expect(frame()[0].instances[0].triangles).toBe(36);
});

test('a heap around the camera may take twice the triangles and no more, nearest first', () => {
  const heap = Array.from({ length: 10_000 }, (_, at) => object(`o${at}`, [0, 0, -7], { asset: 'house' }));
  const nearest = object('nearest', [0, 0, -3], { asset: 'house' });
  const { frame } = sceneWith({ house: HOUSE }, [...heap, nearest], QUALITIES.low);
  const calls = frame();
  expect(total(calls)).toBeLessThanOrEqual(2 * QUALITIES.low.objectTriangles);
  expect(total(calls)).toBeGreaterThan(1.9 * QUALITIES.low.objectTriangles);
  expect(placesIn(calls)).toContain('0,0,-3');
});
