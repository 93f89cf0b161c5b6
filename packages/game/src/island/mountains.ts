/** The range in the island's middle: a summit, lesser peaks, and a gorge to fly through. */
import { length2, lerp, smoothstep } from '../math/scalar.ts';
import type { Noise } from './noise.ts';

export const SUMMIT = { x: -90, z: 50, radiusM: 370, heightM: 255 };
const PEAKS = [
  SUMMIT,
  { x: 200, z: 10, radiusM: 270, heightM: 182 },
  { x: -265, z: -15, radiusM: 215, heightM: 158 },
  { x: -15, z: -25, radiusM: 170, heightM: 160 },
  { x: 300, z: -60, radiusM: 160, heightM: 92 },
  { x: -170, z: 250, radiusM: 230, heightM: 140 },
  { x: -40, z: 560, radiusM: 170, heightM: 70 },
];
/** It winds along Z. Its floor is highest in the middle, and its walls rise by `wallSlope` a metre. */
const GORGE = { x: 78, z: 30, swingM: 26, halfWidthM: 18, floorM: 42, halfLengthM: 260, wallSlope: 2.2 };
const BUTTRESS_M = 13;

/** The middle of the gorge. */
export function gorgeX(z: number): number {
  return GORGE.x + GORGE.swingM * (1 - 2 * smoothstep(30, 210, Math.abs(z - GORGE.z + 20)));
}

/** The height above the lowland. */
export function mountains(ridges: Noise, crags: Noise, x: number, z: number): number {
  let heightM = 0;
  let ruggedness = 0;
  for (const peak of PEAKS) {
    if (Math.abs(z - peak.z) >= peak.radiusM) continue;
    const nearness = 1 - length2(x - peak.x, z - peak.z) / peak.radiusM;
    if (nearness <= 0) continue;
    heightM = Math.max(heightM, peak.heightM * nearness * lerp(0.12, 1, nearness));
    ruggedness = Math.max(ruggedness, smoothstep(0, 0.55, nearness) * lerp(1, 0.4, smoothstep(0.75, 1, nearness)));
  }
  if (heightM === 0) return 0;
  const ridgeM = 36 * (0.6 - 1.5 * Math.abs(ridges(x / 110, z / 110)));
  const crag = crags(x / 36, z / 36);
  const cragM = (14 * crag + 5 * ridges(x / 17, z / 17) * smoothstep(50, 100, heightM)) * smoothstep(15, 70, heightM);
  return Math.min(heightM + ruggedness * (ridgeM + cragM), gorgeCeiling(x, z, crag));
}

function gorgeCeiling(x: number, z: number, crag: number): number {
  const floorM = GORGE.floorM * smoothstep(GORGE.halfLengthM, 0, Math.abs(z - GORGE.z));
  const intoWallM = Math.abs(x - gorgeX(z)) - GORGE.halfWidthM - BUTTRESS_M * (1 + crag);
  return floorM + GORGE.wallSlope * Math.max(0, intoWallM);
}
