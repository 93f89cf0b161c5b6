import type { Vec3 } from '@wingyard/game';

/** A place on the map. */
export type Point = readonly [x: number, z: number];

export function groundPoint(position: Readonly<Vec3>): Point {
  return [position[0], position[2]];
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/** The yaw that faces `to`. */
export function heading(from: Point, to: Point): number {
  return Math.atan2(to[0] - from[0], to[1] - from[1]);
}
