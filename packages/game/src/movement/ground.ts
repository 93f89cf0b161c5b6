/** What is under a point. The terrain is read from its heights, which is exact and has no seams to catch on. */

import { approach } from '../math/scalar.ts';
import { cos } from '../math/trig.ts';
import { length3, scaled, type Vec3 } from '../math/vector.ts';
import { CHARACTER, type Obstacles } from '../physics/collision.ts';
import { heightAt, type Terrain } from '../terrain/terrain.ts';

/** The solid things round a vehicle during one step. */
export interface Vicinity {
  terrain: Terrain;
  obstacles: Obstacles;
  /** Joins the step's move. Only a replica that is being corrected has one. */
  nudge?: Readonly<Vec3>;
}

export interface Ground {
  y: number;
  normal: Vec3;
}

const SLOPE_SPAN_M = 0.01;
const ROUNDING_M = 1.5;
/** The most that rounding changes a gradient by. A cliff nearby must not read as a ramp. */
const MAX_ROUNDING = 0.15;
const MIN_FLOOR_LEVELNESS = cos(CHARACTER.maxSlopeRad);

/** Whether a surface is level enough to carry a wheel. Anything steeper is a wall. */
export function isFloor(normal: Readonly<Vec3>): boolean {
  return normal[1] >= MIN_FLOOR_LEVELNESS;
}

/** How fast a floor rises under something that crosses it at `velocity`. */
export function riseOver(normal: Readonly<Vec3>, velocity: Readonly<Vec3>): number {
  return -(normal[0] * velocity[0] + normal[2] * velocity[2]) / normal[1];
}

export function terrainAt(terrain: Terrain, x: number, z: number): Ground {
  const y = heightAt(terrain, x, z);
  const up: Vec3 = [
    y - heightAt(terrain, x + SLOPE_SPAN_M, z),
    SLOPE_SPAN_M,
    y - heightAt(terrain, x, z + SLOPE_SPAN_M),
  ];
  return { y, normal: scaled(up, 1 / length3(up)) };
}

/** With a normal that turns gradually from one triangle to the next, so that a wheel feels no creases. */
function roundedTerrainAt(terrain: Terrain, x: number, z: number): Ground {
  const exact = terrainAt(terrain, x, z);
  const { y, normal } = exact;
  if (!isFloor(normal)) return exact;
  const fall = (axis: 0 | 2, spanX: number, spanZ: number): number => {
    const own = normal[axis] / normal[1];
    const wide = (heightAt(terrain, x - spanX, z - spanZ) - heightAt(terrain, x + spanX, z + spanZ)) / (2 * ROUNDING_M);
    return approach(own, wide, MAX_ROUNDING);
  };
  const up: Vec3 = [fall(0, ROUNDING_M, 0), 1, fall(2, 0, ROUNDING_M)];
  const rounded = scaled(up, 1 / length3(up));
  return isFloor(rounded) ? { y, normal: rounded } : exact;
}

/** The first obstacle within `depthM` below `from`, or else the terrain, however far below or above that is. */
export function groundBelow({ terrain, obstacles }: Vicinity, from: Readonly<Vec3>, depthM: number): Ground {
  const land = roundedTerrainAt(terrain, from[0], from[2]);
  const hit = obstacles.castRay(from, [0, -depthM, 0]);
  if (!hit) return land;
  const y = from[1] - hit.fraction * depthM;
  return y > land.y ? { y, normal: hit.normal } : land;
}
