import { cos, sin, TAU } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import type { Collision } from '../physics/collision.ts';
import { halfExtentM, heightAt } from '../terrain/terrain.ts';
import { MAX_POSITION_M, roundPosition } from './grids.ts';

const FIRST_DISTANCE_M = 0.25;
const DISTANCE_GROWTH = 1.3;
/** Lets the round foot clear sloping ground. */
const GROUND_CLEARANCE_M = 0.25;
export const SIDEWAYS = Array.from(
  { length: 8 },
  (_, index): Vec3 => [sin((index * TAU) / 8), 0, cos((index * TAU) / 8)],
);
const DIRECTIONS: Vec3[] = [[0, 1, 0], ...SIDEWAYS];

/** A place near `from`, beside it or above it, with room for a walker. Null if the whole world is solid. */
export function findFreeSpot(
  collision: Collision,
  from: Readonly<Vec3>,
  fits = (spot: Vec3) => collision.characterFits(spot),
): Vec3 | null {
  const { terrain } = collision;
  for (let distance = FIRST_DISTANCE_M; distance < MAX_POSITION_M; distance *= DISTANCE_GROWTH) {
    for (const direction of DIRECTIONS) {
      const x = from[0] + direction[0] * distance;
      const z = from[2] + direction[2] * distance;
      if (Math.max(Math.abs(x), Math.abs(z)) > halfExtentM(terrain)) continue;
      const y = Math.max(from[1] + direction[1] * distance, heightAt(terrain, x, z) + GROUND_CLEARANCE_M);
      const spot = roundPosition([x, y, z]);
      if (fits(spot)) return spot;
    }
  }
  return null;
}
