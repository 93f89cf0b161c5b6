// Loads the built models the way the page does, so that tests measure what players see.
import { AnimationMixer, LoopOnce, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { buildModels } from './index.ts';

export const models = await buildModels();

export async function load(path) {
  const { scene, animations } = await new GLTFLoader().parseAsync(new Uint8Array(models.get(path)).buffer, '');
  const meshes = scene.getObjectsByProperty('isMesh', true);
  const mixer = new AnimationMixer(scene);
  const clip = (name) => animations.find((animation) => animation.name === name);

  /** Every vertex in model space, as the model is posed now. */
  function points() {
    scene.updateMatrixWorld(true);
    const [mesh] = meshes;
    const { count } = mesh.geometry.attributes.position;
    return Array.from({ length: count }, (_, index) => mesh.localToWorld(mesh.getVertexPosition(index, new Vector3())));
  }

  /** Every vertex at a phase, from 0 to 1, of a clip. */
  function pointsAt(name, phase) {
    mixer.stopAllAction();
    const action = mixer.clipAction(clip(name)).setLoop(LoopOnce, 1);
    action.clampWhenFinished = true;
    action.play();
    mixer.update(phase * clip(name).duration);
    return points();
  }

  /** The clip from its first instant to its last. */
  function film(name, steps) {
    return Array.from({ length: steps + 1 }, (_, step) => pointsAt(name, step / steps));
  }

  return { scene, meshes, animations, clip, points, pointsAt, film };
}

export function lowest(points) {
  return Math.min(...points.map((point) => point.y));
}

export function furthestMove(from, to) {
  return Math.max(...from.map((point, index) => point.distanceTo(to[index])));
}
