/** What a vehicle's boxes are in, and what they would meet. */
import { type Quaternion, rotate } from '../math/quaternion.ts';
import { offset, type Vec3 } from '../math/vector.ts';
import type { Hit, Overlap } from '../physics/collision.ts';
import { heightAt, highestNear, type Terrain } from '../terrain/terrain.ts';
import { terrainAt, type Vicinity } from './ground.ts';
import { boxesOf, radiusOf } from './vehicle-boxes.ts';
import { type Box, VEHICLE_BODIES, type VehicleKind, type VehiclePose } from './vehicle-kinds.ts';

/** A moving box is this much smaller all round, so that it passes the seams of a wall that it rubs along. */
export const SKIN_M = 0.02;
/** At scale 1, the widest gap between the points of a box that are kept above the terrain. */
const POINT_GAP_M = 2;

function stations(halfM: number): number[] {
  const gaps = Math.ceil((2 * halfM) / POINT_GAP_M);
  return Array.from({ length: gaps + 1 }, (_, index) => halfM * ((2 * index) / gaps - 1));
}

function pointsOf({ centre, halfSize }: Box): Vec3[] {
  const points: Vec3[] = [];
  for (const x of stations(halfSize[0])) {
    for (const y of stations(halfSize[1])) {
      for (const z of stations(halfSize[2])) points.push(offset(centre, [x, y, z]));
    }
  }
  return points;
}

const HULL_POINTS: Record<VehicleKind, Vec3[]> = {
  car: VEHICLE_BODIES.car.boxes.flatMap(pointsOf),
  plane: VEHICLE_BODIES.plane.boxes.flatMap(pointsOf),
};

export function hullOverlaps(pose: VehiclePose, rotation: Quaternion, { terrain, obstacles }: Vicinity): Overlap[] {
  const overlaps = terrainOverlaps(pose, rotation, terrain);
  if (obstacles.isEmpty) return overlaps;
  for (const box of boxesOf(pose, rotation)) overlaps.push(...obstacles.overlaps(box));
  return overlaps;
}

function terrainOverlaps(pose: VehiclePose, rotation: Quaternion, terrain: Terrain): Overlap[] {
  const { kind, scale, position } = pose;
  const overlaps: Overlap[] = [];
  const highestY = highestNear(terrain, position[0], position[2], radiusOf(pose));
  if (position[1] - radiusOf(pose) > highestY) return overlaps;
  const left = rotate(rotation, [scale, 0, 0]);
  const up = rotate(rotation, [0, scale, 0]);
  const ahead = rotate(rotation, [0, 0, scale]);
  for (const local of HULL_POINTS[kind]) {
    const y = position[1] + left[1] * local[0] + up[1] * local[1] + ahead[1] * local[2];
    if (y >= highestY) continue;
    const x = position[0] + left[0] * local[0] + up[0] * local[1] + ahead[0] * local[2];
    const z = position[2] + left[2] * local[0] + up[2] * local[1] + ahead[2] * local[2];
    if (y >= heightAt(terrain, x, z)) continue;
    const ground = terrainAt(terrain, x, z);
    overlaps.push({ normal: ground.normal, depthM: (ground.y - y) * ground.normal[1], vehicle: null });
  }
  return overlaps;
}

/** The first obstacle in the way. The terrain has no thin parts, so overlaps are enough for that. */
export function castHull(pose: VehiclePose, travel: Vec3, { obstacles }: Vicinity): Hit | null {
  if (obstacles.isEmpty) return null;
  let first: Hit | null = null;
  for (const { centre, halfSize, rotation } of boxesOf(pose)) {
    const hit = obstacles.castBox({ centre, halfSize: offset(halfSize, [1, 1, 1], -SKIN_M), rotation }, travel);
    if (hit && (!first || hit.fraction < first.fraction)) first = hit;
  }
  return first;
}
