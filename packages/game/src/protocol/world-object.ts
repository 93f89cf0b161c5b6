import type { Vec3 } from '../math/vector.ts';

export const COLLISION_MODES = ['mesh', 'hull', 'none'] as const;

/** `mesh` follows an asset's shape, and `hull` wraps it with no hollows. */
export type CollisionMode = (typeof COLLISION_MODES)[number];

/** Something placed in a world. One whose asset is a vehicle is that vehicle's pad. */
export interface WorldObject {
  id: string;
  /** A built-in piece or vehicle, such as `block`, or the id of an upload. */
  asset: string;
  position: Vec3;
  /** Euler angles about X, Y and Z in radians, applied in YXZ order. */
  rotation: Vec3;
  scale: Vec3;
  /** As `#rrggbb` in lower case. Absent for the asset's own colours. */
  tint?: string;
  /** Absent for `mesh`, so that equal objects have equal fields. */
  collision?: Exclude<CollisionMode, 'mesh'>;
}

/** Where new players appear, and which way they face. */
export interface Spawn {
  position: Vec3;
  yaw: number;
}

function sameVector(first: Readonly<Vec3>, second: Readonly<Vec3>): boolean {
  return first.every((value, axis) => value === second[axis]);
}

/** Null stands for no object. */
export function sameObject(first: WorldObject | null, second: WorldObject | null): boolean {
  if (!first || !second) return first === second;
  return (
    first.asset === second.asset &&
    first.tint === second.tint &&
    first.collision === second.collision &&
    sameVector(first.position, second.position) &&
    sameVector(first.rotation, second.rotation) &&
    sameVector(first.scale, second.scale)
  );
}

export function sameSpawn(first: Spawn, second: Spawn): boolean {
  return first.yaw === second.yaw && sameVector(first.position, second.position);
}

/** Either way, in radians: for an object's rotation and the spawn point's yaw. */
export const MAX_ANGLE = 1000;
