/** Reads an uploaded avatar. The page imports this on demand. */
import type { Asset } from '@wingyard/game';
import type { Object3D, WebGLRenderer } from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import type { Model } from '../model.ts';
import { parseUpload } from '../parse-upload.ts';
import { castClips } from './cast-clips.ts';
import { dress, nameEveryNode } from './dress.ts';
import { readHumanoid } from './humanoid.ts';
import { retarget } from './retarget.ts';

/** `loadBuiltIn` gives a copy of a built-in avatar, and is called only for a VRM. */
export async function parseAvatar(
  bytes: ArrayBuffer,
  asset: Asset,
  renderer: WebGLRenderer,
  loadBuiltIn: () => Promise<Model>,
): Promise<Model> {
  const gltf = await parseUpload(bytes, renderer);
  nameEveryNode(gltf.scene);
  const humanoid = readHumanoid(gltf.parser.json.extensions ?? {}, nodesOf(gltf));
  if (!humanoid) return dress(gltf.scene, castClips(gltf.animations), asset);
  const clips = retarget(await loadBuiltIn(), humanoid, 1 / asset.fit.scale);
  return dress(gltf.scene, { clips, mimed: new Set() }, asset);
}

function nodesOf({ scene, parser }: GLTF): Map<number, Object3D> {
  const nodes = new Map<number, Object3D>();
  scene.traverse((node) => {
    const index = parser.associations.get(node)?.nodes;
    if (index !== undefined) nodes.set(index, node);
  });
  return nodes;
}
