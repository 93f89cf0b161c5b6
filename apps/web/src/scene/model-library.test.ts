import { Group } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ModelLibrary } from './model-library.ts';

test('an id that names no avatar is drawn as the default one', async () => {
  const load = vi.spyOn(GLTFLoader.prototype, 'loadAsync');
  onTestFinished(() => load.mockRestore());
  load.mockImplementation(async (name) => ({ scene: Object.assign(new Group(), { name }), animations: [] }));
  const paths = ['avatars/pilot.glb', 'avatars/fox.glb', 'kit/block.glb'];
  const library = new ModelLibrary(new Map(paths.map((path) => [path, path])));
  const uploads = new Map([['statue', { id: 'statue', kind: 'scenery' }]]);
  const drawn = () => ['fox', 'dragon', 'statue', '../kit/block'].map((id) => library.avatar(id, uploads)?.scene.name);

  await expect.poll(drawn).toEqual(['avatars/fox.glb', ...Array(3).fill('avatars/pilot.glb')]);
  expect(load).toHaveBeenCalledTimes(2);
});
