/**
 * A walker's move where there is only gentle terrain, worked out from its heights. It ends within millimetres of where the
 * engine would put them, at a small part of the cost.
 */
import { halfExtentM, heightAt, type Terrain } from '../terrain/terrain.ts';
import { CHARACTER, type CharacterMove, type CharacterResult } from './collision.ts';

/** The gap that the engine keeps round the capsule. It lifts the capsule by as much, so the feet still meet the ground. */
export const PADDING_M = 0.02;
const FOOT_M = CHARACTER.radiusM + PADDING_M;
/** 45 degrees, a little short of what can be stood on. */
const MAX_GRADIENT = 1;
/** The most that the gradient may change under the foot. A sharper crease is the engine's business. */
const MAX_BEND = 0.25;
const ON_GROUND_M = 0.01;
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
  const gradientX = (east - west) / (2 * FOOT_M);
  const gradientZ = (north - south) / (2 * FOOT_M);
  const squared = gradientX * gradientX + gradientZ * gradientZ;
  if (bend > MAX_BEND || squared > MAX_GRADIENT * MAX_GRADIENT) return false;
  // A ball on a slope touches it uphill of its lowest point.
  const belowCentreM = FOOT_M / Math.sqrt(1 + squared);
  found.touchY = heightAt(terrain, x + gradientX * belowCentreM, z + gradientZ * belowCentreM);
  found.feetY = found.touchY + belowCentreM - FOOT_M;
  return true;
}
