import { validateBytes } from 'gltf-validator';
import { expect, test } from 'vitest';
import { AVATARS, KIT, MARKINGS, VEHICLES } from './catalog.ts';
import { buildModels } from './index.ts';
import { load, models } from './models.fixture.ts';

const pathsIn = (folder, entries) => entries.map(({ id }) => `${folder}/${id}.glb`);
const singleMeshPaths = [...pathsIn('avatars', AVATARS), ...pathsIn('kit', MARKINGS)];
const paths = [...new Set([...singleMeshPaths, ...pathsIn('kit', KIT), ...pathsIn('vehicles', VEHICLES)])];

test('the models are exactly those in the catalog', () => {
  expect([...models.keys()].sort()).toEqual(paths.toSorted());
});

test('a second build gives the same bytes', async () => {
  const again = await buildModels();
  expect(paths.filter((path) => Buffer.compare(again.get(path), models.get(path)) !== 0)).toEqual([]);
});

test.each(paths)('%s is valid glTF that needs no decoder', async (path) => {
  const { issues, info } = await validateBytes(models.get(path));
  expect(issues.messages.filter(({ severity }) => severity <= 1)).toEqual([]);
  expect((info.extensionsUsed ?? []).filter((name) => name !== 'KHR_mesh_quantization')).toEqual([]);
  expect(info.hasTextures).toBe(false);
});

test.each(singleMeshPaths)('%s is one draw call', async (path) => {
  const { info } = await validateBytes(models.get(path));
  expect(info).toMatchObject({ drawCallCount: 1, materialCount: 1 });
});

test.each(paths)('%s is drawn in its vertex colours', async (path) => {
  const { meshes } = await load(path);
  expect(new Set(meshes.map(({ material }) => material.vertexColors))).toEqual(new Set([true]));
});
