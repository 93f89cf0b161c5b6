/** What a vehicle's boxes are in, and what they would meet. */
import { type Quaternion, rotate } from '../math/quaternion.ts';
import { offset, type Vec3 } from '../math/vector.ts';
import type { Hit, Overlap } from '../physics/collision.ts';
import { heightAt, type Terrain } from '../terrain/terrain.ts';
import { terrainAt, type Vicinity } from './ground.ts';
import { boxesOf } from './vehicle-boxes.ts';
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
  for (const box of boxesOf(pose, rotation)) overlaps.push(...obstacles.overlaps(box));
  return overlaps;
}

function terrainOverlaps({ kind, scale, position }: VehiclePose, rotation: Quaternion, terrain: Terrain): Overlap[] {
  const overlaps: Overlap[] = [];
  for (const local of HULL_POINTS[kind]) {
    const point = offset(position, rotate(rotation, local), scale);
    if (point[1] >= heightAt(terrain, point[0], point[2])) continue;
    const { y, normal } = terrainAt(terrain, point[0], point[2]);
    overlaps.push({ normal, depthM: (y - point[1]) * normal[1], vehicle: null });
  }
  return overlaps;
}

/** The first obstacle in the way. The terrain has no thin parts, so overlaps are enough for that. */
export function castHull(pose: VehiclePose, rotation: Quaternion, travel: Vec3, { obstacles }: Vicinity): Hit | null {
  let first: Hit | null = null;
  for (const { centre, halfSize } of boxesOf(pose, rotation)) {
    const hit = obstacles.castBox({ centre, halfSize: offset(halfSize, [1, 1, 1], -SKIN_M), rotation }, travel);
    if (hit && (!first || hit.fraction < first.fraction)) first = hit;
  }
  return first;
}
