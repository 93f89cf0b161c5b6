import { buildModels } from '@wingyard/art';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const files = await buildModels();

export const loadModel = (path) => new GLTFLoader().parseAsync(files.get(path).slice().buffer, '');

const models = {
  fox: await loadModel('avatars/fox.glb'),
  car: await loadModel('vehicles/car.glb'),
  plane: await loadModel('vehicles/plane.glb'),
};

/** Has the fox and both vehicles. While `isLoading` is set, the vehicles have yet to arrive. */
export function newLibrary({ isLoading = false } = {}) {
  const library = {
    isLoading,
    avatar: (id) => models[id] ?? null,
    vehicle: (id) => (library.isLoading ? null : models[id]),
  };
  return library;
}
