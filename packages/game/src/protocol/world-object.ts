import type { Vec3 } from '../math/vector.ts';

/** Something placed in a world. */
export interface WorldObject {
  id: string;
  /** A built-in piece, such as `block`. */
  asset: string;
  position: Vec3;
  /** Euler angles about X, Y and Z in radians, applied in YXZ order. */
  rotation: Vec3;
  scale: Vec3;
}

/** Where new players appear, and which way they face. */
export interface Spawn {
  position: Vec3;
  yaw: number;
}
