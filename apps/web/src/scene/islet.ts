import type { Terrain } from '@wingyard/game';
import { MathUtils } from 'three';
import { hash, smoothNoise } from './noise.ts';

export const ISLET_TOP_M = 2.05;
const SAMPLES = 129;
const CELL_M = 2;
const SEA_FLOOR_M = -13;
const LAWN_RADIUS_M = 3.6;
/** Any steeper, and the lawn would hide the beach from the viewer. */
const BEACH_SLOPE = 0.085;

/** Flat-topped rocks as `[x, z, radius, height]` in metres: the backdrop, far behind the avatars. */
const STACKS = [
  [-52, -100, 20, 4.5],
  [-78, -104, 17, 10],
  [-21, -108, 2, 4],
  [44, -102, 11, 4],
  [74, -104, 17, 8],
] as const;

/** The ground of the welcome screen: a flat green islet at the origin, with cliffs across the water. */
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
  // Longer toward the viewer, so that the lawn runs on under the form.
  const outwardM = Math.hypot(x * 0.7, z > 0 ? z * 0.4 : z) * wobble;
  const shelving = ISLET_TOP_M - BEACH_SLOPE * Math.max(0, outwardM - LAWN_RADIUS_M);
  let height = shelving > 0 ? shelving : 2 * shelving;
  for (const [centreX, centreZ, radiusM, topM] of STACKS) {
    const beyondM = Math.hypot(x - centreX, z - centreZ) * wobble - radiusM;
    const cliff = 1 - MathUtils.smoothstep(beyondM + 1.5 * hash(x, z, 2), -1, 5);
    const crown = 0.12 * Math.max(0, -beyondM);
    const shoal = 0.6 - 0.3 * Math.max(0, beyondM - 3);
    height = Math.max(height, shoal + cliff * topM + crown);
  }
  return Math.max(SEA_FLOOR_M, height);
}
