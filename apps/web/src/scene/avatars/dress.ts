/** Makes a file's scene ready to be copied for each player, with a clip or a mime for every animation. */
import type { Asset } from '@wingyard/game';
import { Box3, Group, Light, Mesh, type Object3D, SkinnedMesh, Sphere, Vector3 } from 'three';
import type { Model } from '../model.ts';
import { costumeOf } from './avatar-shelf.ts';
import type { Cast } from './cast-clips.ts';
import { holdInPlace } from './root-motion.ts';

/** A sphere this many times as wide as the one around the rest pose holds any other, lying down included. */
const POSE_REACH = 3;

/** A track finds its node by name, or else by an id that a copy of the node does not keep. */
export function nameEveryNode(scene: Object3D): void {
  scene.traverse((node) => {
    node.name ||= node.uuid;
  });
}

export function dress(scene: Object3D, { clips, mimed }: Cast, asset: Asset): Model {
  const carrier = new Group().add(scene);
  carrier.name = carrier.uuid;
  const travels = clips.map((clip) => holdInPlace(carrier, clip, 1 / asset.fit.scale));
  const bounds = restBounds(asset);
  bounds.radius = POSE_REACH * bounds.radius + Math.max(0, ...travels);

  carrier.updateMatrixWorld(true);
  carrier.traverse((part) => {
    // A file's lamps would light the whole world.
    if (part instanceof Light) part.layers.disableAll();
    if (part instanceof SkinnedMesh) part.boundingSphere = bounds.clone().applyMatrix4(toLocal(part));
    if (!(part instanceof Mesh)) return;
    part.castShadow = true;
    // The materials were adapted for baked geometry, which has none.
    part.geometry.deleteAttribute('tangent');
  });
  return { scene: carrier, animations: clips, isUpload: true, costume: costumeOf(asset, mimed) };
}

function restBounds({ min, size }: Asset): Sphere {
  const corner = new Vector3(...min);
  return new Box3(corner, new Vector3(...size).add(corner)).getBoundingSphere(new Sphere());
}

function toLocal({ matrixWorld }: Object3D) {
  return matrixWorld.clone().invert();
}
