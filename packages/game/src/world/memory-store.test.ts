import { expect, test } from 'vitest';
import { flatTerrain } from '../terrain/terrain.ts';
import { memoryStore } from './memory-store.ts';

const world = () => ({
  terrain: flatTerrain(),
  spawn: { position: [0, 2, 0], yaw: 0 },
  objects: [{ id: 'a', asset: 'block', position: [1, 2, 3], rotation: [0, 0, 0], scale: [1, 1, 1] }],
});

test('a world comes back as it went in, whatever is done to either copy', async () => {
  const store = memoryStore();
  const given = world();
  await store.createWorld('main', given);
  given.objects[0].position[0] = 9;
  (await store.loadWorld('main')).objects.pop();
  expect(await store.loadWorld('main')).toEqual(world());
});

test('names are listed in order, an unknown one gives null, and a taken one is refused', async () => {
  const store = memoryStore();
  for (const name of ['b', 'a']) await store.createWorld(name, world());
  await expect(store.createWorld('a', world())).rejects.toThrow('a world named "a" already');
  expect([await store.listWorlds(), await store.loadWorld('c')]).toEqual([['b', 'a'], null]);
});
