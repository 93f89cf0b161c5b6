/** Uploaded models, as a world knows them. */
import type { Vec3 } from '../math/vector.ts';

export const ASSET_KINDS = ['scenery', 'car', 'plane', 'avatar'] as const;
export const FACINGS = ['+z', '-z', '+x', '-x'] as const;
export const MODEL_FORMATS = ['glb', 'vrm'] as const;
/** In Unicode code points. A clip's name has the same limit. */
export const ASSET_NAME_LIMIT = 80;
export const MAX_LISTED_CLIPS = 64;

export type AssetKind = (typeof ASSET_KINDS)[number];
/** The axis of the file along which a model's front points. */
export type Facing = (typeof FACINGS)[number];

/** What the upload checks found out about a model. */
export interface ModelFacts {
  /** The SHA-256 of the stored, self-contained GLB, in hexadecimal. */
  file: string;
  format: (typeof MODEL_FORMATS)[number];
  bytes: number;
  /** Drawn in the default scene, instances counted. */
  triangles: number;
  /** The lowest corner of its box, and the box's size, in the file's own units. */
  min: Vec3;
  size: Vec3;
  animations: string[];
}

/** To draw a model: move it by `offset`, which puts the centre of its base at the origin, then turn it, then scale it. */
export interface Fit {
  offset: Vec3;
  yaw: number;
  scale: number;
}

export interface Asset extends ModelFacts {
  /** The file's hash, and unless it is scenery, a hyphen and its kind. One file can so serve as several kinds. */
  id: string;
  name: string;
  kind: AssetKind;
  facing: Facing;
  /** Worked out once, by the authority. Scenery is only moved: its size is each object's `scale`. */
  fit: Fit;
}

/** An asset with what its objects collide as, in the format of `kit/collision-mesh.ts`. */
export interface SolidAsset extends Asset {
  collisionMesh: Uint8Array;
}

/** A model that has passed the upload checks. */
export interface CheckedModel {
  facts: ModelFacts;
  /** Which way the file says that it faces: `+z` for all but an old VRM. */
  facing: Facing;
  glb: Uint8Array;
  collisionMesh: Uint8Array;
}

export function assetId(file: string, kind: AssetKind): string {
  return kind === 'scenery' ? file : `${file}-${kind}`;
}
