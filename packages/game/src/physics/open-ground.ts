/**
 * A walker's move where there is only gentle terrain, worked out from its heights. It ends within millimetres of where the
 * engine would put them, at a small part of the cost.
 */
import { halfExtentM, heightAt, type Terrain } from '../terrain/terrain.ts';
import { CHARACTER, type CharacterMove, type CharacterResult } from './collision.ts';

/** The gap that the engine keeps round the capsule. It lifts the capsule by as much, so the feet still meet the ground. */
export const PADDING_M = 0.02;
const FOOT_M = CHARACTER.radiusM + PADDING_M;
/** 48 degrees, a little short of what can be stood on. */
const MAX_GRADIENT = 1.1;
/** Up to this change of gradient under the foot, the ground counts as one plane. Past the second, the engine is asked. */
const PLAIN_BEND = 0.2;
const MAX_BEND = 0.9;
/** The engine can leave a walker hovering 2 cm up. */
const ON_GROUND_M = 0.025;
/** The engine counts ground this near as support. */
const IN_AIR_M = 0.15;
const EDGE_M = 2;

/** The last place that `rest` was asked about. */
const found = { feetY: 0, touchY: 0 };

/** Null where the terrain is steep or sharply creased, and for landing and taking off. */
export function moveOverOpenGround(terrain: Terrain, move: CharacterMove): CharacterResult | null {
  const { position, velocity, seconds } = move;
  const x = position[0] + velocity[0] * seconds;
  const y = position[1] + velocity[1] * seconds;
  const z = position[2] + velocity[2] * seconds;
  if (!rest(terrain, position[0], position[2])) return null;
  const heightM = position[1] - found.feetY;
  const isStill = velocity[0] === 0 && velocity[2] === 0;
  if (!isStill && !rest(terrain, x, z)) return null;

  if (move.hugGround) {
    if (Math.abs(heightM) > ON_GROUND_M || velocity[1] > 0) return null;
    return {
      position: [x, isStill ? position[1] : found.feetY, z],
      footing: 'ground',
      footingY: found.touchY,
      embedded: false,
    };
  }
  const isAloft = heightM > IN_AIR_M && y - found.feetY > IN_AIR_M;
  return isAloft ? { position: [x, y, z], footing: 'air', footingY: y, embedded: false } : null;
}

/** Finds how the round foot rests there. False if the terrain is not plain enough to say. */
function rest(terrain: Terrain, x: number, z: number): boolean {
  if (terrain.cellM < 2 * FOOT_M || Math.max(Math.abs(x), Math.abs(z)) > halfExtentM(terrain) - EDGE_M) return false;
  const middle = heightAt(terrain, x, z);
  const west = heightAt(terrain, x - FOOT_M, z);
  const east = heightAt(terrain, x + FOOT_M, z);
  const south = heightAt(terrain, x, z - FOOT_M);
  const north = heightAt(terrain, x, z + FOOT_M);
  const bend = (Math.abs(west + east - 2 * middle) + Math.abs(south + north - 2 * middle)) / FOOT_M;
  found.feetY = Number.NEGATIVE_INFINITY;
  if (bend > MAX_BEND || !leanOn(terrain, x, z, (east - west) / 2, (north - south) / 2)) return false;
  if (bend <= PLAIN_BEND) return true;
  // Over a crease, it rests on whichever side holds it highest.
  return (
    leanOn(terrain, x, z, east - middle, north - middle) &&
    leanOn(terrain, x, z, east - middle, middle - south) &&
    leanOn(terrain, x, z, middle - west, north - middle) &&
    leanOn(terrain, x, z, middle - west, middle - south)
  );
}

/** Raises the foot to where ground that rises so much over its radius would touch it, uphill of its lowest point. */
function leanOn(terrain: Terrain, x: number, z: number, riseX: number, riseZ: number): boolean {
  const squared = (riseX * riseX + riseZ * riseZ) / (FOOT_M * FOOT_M);
  const levelness = 1 / Math.sqrt(1 + squared);
  const touchY = heightAt(terrain, x + riseX * levelness, z + riseZ * levelness);
  const feetY = touchY + FOOT_M * (levelness - 1);
  if (feetY > found.feetY) {
    found.feetY = feetY;
    found.touchY = touchY;
  }
  return squared <= MAX_GRADIENT * MAX_GRADIENT;
}
