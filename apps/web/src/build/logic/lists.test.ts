import { expect, test } from 'vitest';
import { objectAt } from '../build.fixture.ts';
import { findObjects } from './object-search.ts';
import { batchesOf, sizeRefusal } from './upload-batches.ts';

test('objects are found by label, group or id, the nearest first', () => {
  const uploads = new Map([['f00', { name: 'Café sign', kind: 'scenery' }]]);
  const objects = [
    objectAt('far', [90, 0, 0], { asset: 'wall-window' }),
    objectAt('near', [3, 0, 0], { asset: 'wall' }),
    objectAt('own', [5, 0, 0], { asset: 'f00' }),
  ];
  const find = (query) => findObjects(objects, uploads, query, [0, 0, 0]).map(({ object }) => object.id);
  expect(find('')).toEqual(['near', 'own', 'far']);
  expect(find('WALL ')).toEqual(['near', 'far']);
  expect(find('uploads cafe')).toEqual(['own']);
  expect(find('far')).toEqual(['far']);
});

test('whole models upload one by one, and a glTF with its side files', () => {
  const batches = (...names) =>
    batchesOf(names.map((name) => ({ name }))).map(({ name, files }) => [name, files.length]);
  expect(batches('a.glb', 'B.VRM')).toEqual([
    ['a.glb', 1],
    ['B.VRM', 1],
  ]);
  expect(batches('skin.png', 'Fox.GLTF', 'fox.bin')).toEqual([['Fox.GLTF', 3]]);
  expect(batches()).toEqual([]);
});

test('the size limit counts the files together', () => {
  expect(sizeRefusal([{ size: 25e6 }], 25e6)).toBeNull();
  expect(sizeRefusal([{ size: 25e6 }, { size: 1 }], 25e6)).toBe('It is 25.01 MB, and an upload can be at most 25 MB.');
});
