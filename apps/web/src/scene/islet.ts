import type { Terrain } from '@wingyard/game';
import { MathUtils } from 'three';
import { smoothNoise } from './noise.ts';

export const ISLET_TOP_M = 2.3;
const SAMPLES = 129;
const CELL_M = 2;
const SEA_FLOOR_M = -10;

/** Mounds as `[x, z, radius, height]` in metres: the backdrop, far behind the avatars. */
const MOUNDS = [
  [-52, -92, 36, 27],
  [-18, -104, 24, 19],
  [62, -88, 34, 21],
] as const;

/** The scenery of the welcome screen: a flat green islet at the origin, with hills across the water. */
export function createIslet(): Terrain {
  const heights = new Float32Array(SAMPLES * SAMPLES);
  for (let index = 0; index < heights.length; index++) {
    const x = ((index % SAMPLES) - (SAMPLES - 1) / 2) * CELL_M;
    const z = (Math.floor(index / SAMPLES) - (SAMPLES - 1) / 2) * CELL_M;
    heights[index] = heightOf(x, z);
  }
  return { samples: SAMPLES, cellM: CELL_M, heights };
}

function heightOf(x: number, z: number): number {
  const wobble = 0.88 + 0.24 * smoothNoise(x / 7, z / 7, 1);
  const outwardM = Math.hypot(x * 0.85, z) * wobble;
  let height = Math.max(SEA_FLOOR_M, ISLET_TOP_M - 0.2 * Math.max(0, outwardM - 4.6));
  for (const [centreX, centreZ, radiusM, riseM] of MOUNDS) {
    const inward = 1 - MathUtils.smoothstep(Math.hypot(x - centreX, z - centreZ) * wobble, 0, radiusM * 1.15);
    height = Math.max(height, SEA_FLOOR_M + riseM * inward ** 0.7);
  }
  return height;
}
