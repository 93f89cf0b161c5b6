import { heightAt, SEA_LEVEL_M, type Terrain, type Vec3 } from '@wingyard/game';
import { BEACH_TOP_M } from '../scene/ground-map.ts';

export type Surface = 'grass' | 'sand' | 'hard' | 'water';

/** Thinner than a path, the thinnest piece to stand on. */
const ON_OBJECT_ABOVE_M = 0.025;
/** On a slope, feet are drawn above the ground under them by up to this much for each unit of gradient. */
const SLOPE_ALLOWANCE_M = 0.9;
const SLOPE_SPAN_M = 1;

/** What someone whose feet or wheels are at this place is standing on. */
export function surfaceAt(terrain: Terrain, place: Readonly<Vec3>): Surface {
  const x = place[0];
  const y = place[1];
  const z = place[2];
  if (y < SEA_LEVEL_M) return 'water';
  const groundY = heightAt(terrain, x, z);
  const riseX = heightAt(terrain, x + SLOPE_SPAN_M, z) - groundY;
  const riseZ = heightAt(terrain, x, z + SLOPE_SPAN_M) - groundY;
  const gradient = (Math.abs(riseX) + Math.abs(riseZ)) / SLOPE_SPAN_M;
  if (y - groundY > ON_OBJECT_ABOVE_M + SLOPE_ALLOWANCE_M * gradient) return 'hard';
  return groundY < BEACH_TOP_M ? 'sand' : 'grass';
}
