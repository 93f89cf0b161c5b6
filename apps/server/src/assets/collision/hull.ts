import { COLLISION_MESH_LIMITS, type Vec3 } from '@wingyard/game';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** Keeps a flat model from having no extent to divide by. */
const MIN_SIDE = 0.01;

/** The outermost vertex in each of many directions, as a flat run. `sides` is the model's box. */
export function hullPoints(positions: Float32Array, sides: Vec3): number[] {
  if (positions.length === 0) return [];
  // Spread over the box and not over a ball, or a long model would spend them all on its two ends.
  const stretch = (direction: Vec3) => direction.map((value, axis) => value / Math.max(sides[axis] ?? 1, MIN_SIDE));
  const outermost = directions().map((direction) => farthestAlong(positions, stretch(direction) as Vec3));
  return [...new Set(outermost)].flatMap((at) => [...positions.subarray(at, at + 3)]);
}

/** Towards a box's faces, edges and corners, and the rest on an even spiral. */
function directions(): Vec3[] {
  const signs = [-1, 0, 1];
  const lattice = signs.flatMap((x) => signs.flatMap((y) => signs.map((z): Vec3 => [x, y, z])));
  const ofBox = lattice.filter((direction) => direction.some((value) => value !== 0));
  const count = COLLISION_MESH_LIMITS.hullPoints - ofBox.length;
  const spiral = Array.from({ length: count }, (_, index): Vec3 => {
    const y = 1 - (2 * index + 1) / count;
    const radius = Math.sqrt(1 - y * y);
    return [radius * Math.cos(index * GOLDEN_ANGLE), y, radius * Math.sin(index * GOLDEN_ANGLE)];
  });
  return [...ofBox, ...spiral];
}

function farthestAlong(positions: Float32Array, [x, y, z]: Vec3): number {
  let farthest = 0;
  let record = -Infinity;
  for (let at = 0; at < positions.length; at += 3) {
    const reach = (positions[at] as number) * x + (positions[at + 1] as number) * y + (positions[at + 2] as number) * z;
    if (reach <= record) continue;
    record = reach;
    farthest = at;
  }
  return farthest;
}
