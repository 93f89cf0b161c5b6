/** The range in the island's middle: a summit, two lesser peaks, and a gorge to fly through. */
import { length2, lerp, smoothstep } from '../math/scalar.ts';
import type { Noise } from './noise.ts';

export const SUMMIT = { x: -90, z: 50, radiusM: 370, heightM: 255 };
const PEAKS = [SUMMIT, { x: 185, z: 10, radiusM: 270, heightM: 178 }, { x: -300, z: 20, radiusM: 220, heightM: 128 }];
/** It runs along Z. Its floor is highest in the middle, and its walls rise by `wallSlope` a metre. */
export const GORGE = { x: 72, z: 30, halfWidthM: 20, floorM: 42, halfLengthM: 260, wallSlope: 2.4 };

/** The height above the lowland. */
export function mountains(ridges: Noise, crags: Noise, x: number, z: number): number {
  let heightM = 0;
  let ruggedness = 0;
  for (const peak of PEAKS) {
    const nearness = 1 - length2(x - peak.x, z - peak.z) / peak.radiusM;
    if (nearness <= 0) continue;
    heightM = Math.max(heightM, peak.heightM * nearness * lerp(0.12, 1, nearness));
    ruggedness = Math.max(ruggedness, smoothstep(0, 0.55, nearness) * lerp(1, 0.3, smoothstep(0.75, 1, nearness)));
  }
  if (heightM === 0) return 0;
  const ridgeM = 34 * (0.6 - 1.5 * Math.abs(ridges(x / 120, z / 120)));
  const crag = crags(x / 38, z / 38);
  const cragM = 11 * crag * smoothstep(15, 70, heightM);
  return Math.min(heightM + ruggedness * (ridgeM + cragM), gorgeCeiling(x, z, crag));
}

function gorgeCeiling(x: number, z: number, crag: number): number {
  const floorM = GORGE.floorM * smoothstep(GORGE.halfLengthM, 0, Math.abs(z - GORGE.z));
  return floorM + GORGE.wallSlope * Math.max(0, Math.abs(x - GORGE.x) - GORGE.halfWidthM - 7 * (1 + crag));
}
