/** The two things that a player can be drawn as: their avatar's model, or a stand-in for it. */
import { AVATAR_HEIGHT_M } from '@wingyard/art/catalog';
import { ANIMATIONS, type Animation } from '@wingyard/game';
import {
  type AnimationAction,
  AnimationClip,
  AnimationMixer,
  CapsuleGeometry,
  Group,
  Mesh,
  MeshLambertMaterial,
  type Object3D,
  SkinnedMesh,
  Sphere,
  SphereGeometry,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import type { ClipBlend } from './clip-blend.ts';
import { mime } from './mime.ts';
import type { Costume, Model } from './model.ts';

export interface Body {
  readonly root: Object3D;
  pose(blend: ClipBlend): void;
  /** Frees what is this body's alone. Geometry and materials are shared, and stay. */
  dispose(): void;
}

/** Holds an avatar in any pose, lying down included. */
const POSE_BOUNDS = new Sphere(new Vector3(0, AVATAR_HEIGHT_M / 2, 0), AVATAR_HEIGHT_M * 1.3);

/** With null, a stand-in. */
export function createBody(model: Model | null): Body {
  if (!model) return createStandIn();
  const body = createModelBody(model);
  return model.costume ? inCostume(body, model.costume) : body;
}

function createModelBody(model: Model): Body {
  const root = clone(model.scene);
  const skins: SkinnedMesh[] = [];
  root.traverse((part) => {
    if (!(part instanceof SkinnedMesh)) return;
    part.boundingSphere ??= POSE_BOUNDS;
    skins.push(part);
  });

  const mixer = new AnimationMixer(root);
  const actions: { name: Animation; action: AnimationAction }[] = [];
  for (const name of ANIMATIONS) {
    const clip = AnimationClip.findByName(model.animations, name);
    if (clip) actions.push({ name, action: mixer.clipAction(clip).play() });
  }

  return {
    root,
    pose(blend) {
      for (const { name, action } of actions) {
        action.weight = blend.weightOf(name);
        action.time = blend.timeOf(name, action.getClip().duration);
      }
      mixer.update(0);
    },
    dispose() {
      for (const skin of skins) skin.skeleton.dispose();
    },
  };
}

function inCostume(body: Body, costume: Costume): Body {
  const fitted = new Group().add(body.root);
  fitted.applyMatrix4(costume.fit);
  const root = new Group().add(fitted);
  return {
    root,
    pose(blend) {
      body.pose(blend);
      mime(root, blend, costume);
    },
    dispose: body.dispose,
  };
}

const PAWN_GEOMETRY = mergeGeometries([
  new CapsuleGeometry(0.29, 0.56, 3, 10).translate(0, 0.57, 0),
  new SphereGeometry(0.27, 10, 8).translate(0, AVATAR_HEIGHT_M - 0.27, 0),
]);
const PAWN_MATERIAL = new MeshLambertMaterial({ color: '#e9eef5' });
const PAWN = { widthM: 0.6, depthM: 0.58, mimed: new Set(ANIMATIONS) };

/** A plain pawn that waddles when it moves and falls over when it dies. */
function createStandIn(): Body {
  const root = new Mesh(PAWN_GEOMETRY, PAWN_MATERIAL);
  root.castShadow = true;
  return { root, pose: (blend) => mime(root, blend, PAWN), dispose() {} };
}
