/** Where land ends: a round island with bays cut out of it, and capes and islets added. */
import { length2, smoothstep } from '../math/scalar.ts';
import type { Noise } from './noise.ts';

export interface Disc {
  x: number;
  z: number;
  radiusM: number;
}

const COAST_RADIUS_M = 748;
/** The south coast keeps near its plan, because the road and the landmarks are on it. */
const WANDER_M = { south: 14, north: 120 };
const FURTHEST_COAST_M = 825;
const ROUNDING_M = 40;

export const LAKE: Disc = { x: -285, z: -470, radiusM: 34 };
/** A swim from the pier. */
export const PALM_ISLET: Disc = { x: 70, z: -790, radiusM: 26 };
export const LIGHTHOUSE_CAPE: Disc = { x: 505, z: -628, radiusM: 36 };

const BAYS: Disc[] = [
  // The home beach, behind the spawn point.
  { x: 0, z: -800, radiusM: 138 },
  // Off the runway's end, and the cove beyond it.
  { x: 590, z: -490, radiusM: 105 },
  { x: 570, z: -270, radiusM: 115 },
  { x: -690, z: 60, radiusM: 125 },
  { x: -560, z: 110, radiusM: 60 },
  { x: 250, z: 690, radiusM: 130 },
];

const POOLS: Disc[] = [LAKE, { x: -232, z: -440, radiusM: 20 }, { x: -338, z: -470, radiusM: 13 }];
/** The lake's banks rise this many times as fast as a beach. */
const BANK_STEEPNESS = 2.2;

const CAPES: Disc[] = [
  LIGHTHOUSE_CAPE,
  { x: 445, z: -606, radiusM: 42 },
  { x: -175, z: -745, radiusM: 48 },
  { x: 690, z: -120, radiusM: 70 },
  { x: -690, z: -290, radiusM: 70 },
];

/** A tall one is a cliff all round, and a low one a sandbank. */
const ISLETS: (Disc & { heightM: number })[] = [
  { x: 668, z: -590, radiusM: 28, heightM: 2.25 },
  { x: 722, z: -400, radiusM: 36, heightM: 26 },
  { x: -505, z: -665, radiusM: 24, heightM: 2.25 },
  { x: -790, z: 40, radiusM: 34, heightM: 28 },
  { ...PALM_ISLET, heightM: 2.25 },
  { x: 555, z: -255, radiusM: 26, heightM: 2.25 },
];
const ISLET_SHELF_M = 45;

/** Where the shore rises as a cliff, and how high. Elsewhere in the south it is a beach. */
const CLIFFS: (Disc & { heightM: number })[] = [
  { x: 525, z: -640, radiusM: 130, heightM: 17 },
  { x: -185, z: -760, radiusM: 95, heightM: 15 },
  { x: 690, z: -110, radiusM: 190, heightM: 36 },
  { x: -690, z: -270, radiusM: 230, heightM: 34 },
];
const NORTHERN_CLIFF_M = 32;

export function outside(disc: Disc, x: number, z: number): number {
  return length2(x - disc.x, z - disc.z) - disc.radiusM;
}

/** A quick test that spares most places a square root for each disc. */
export function mayBeWithin(disc: Disc, distanceM: number, x: number, z: number): boolean {
  const reachM = disc.radiusM + distanceM;
  return Math.abs(z - disc.z) < reachM && Math.abs(x - disc.x) < reachM;
}

/** The lesser, with the corner between the two rounded off. */
function roundedMin(first: number, second: number): number {
  const overlap = Math.max(0, ROUNDING_M - Math.abs(first - second));
  return Math.min(first, second) - (overlap * overlap) / (4 * ROUNDING_M);
}

function northness(z: number): number {
  return smoothstep(-200, 150, z);
}

/** The distance to the nearest shore, which is negative at sea. */
export function inland(coast: Noise, x: number, z: number): number {
  const wander = coast(x / 260, z / 260);
  const radiusM = Math.min(FURTHEST_COAST_M, COAST_RADIUS_M + WANDER_M.north * northness(z) * wander);
  let inlandM = radiusM - length2(x, z);
  for (const bay of BAYS) {
    if (mayBeWithin(bay, inlandM + ROUNDING_M, x, z)) inlandM = roundedMin(inlandM, outside(bay, x, z));
  }
  for (const pool of POOLS) {
    if (!mayBeWithin(pool, (inlandM + ROUNDING_M) / BANK_STEEPNESS, x, z)) continue;
    inlandM = roundedMin(inlandM, BANK_STEEPNESS * outside(pool, x, z));
  }
  for (const cape of CAPES) {
    if (mayBeWithin(cape, ROUNDING_M - inlandM, x, z)) inlandM = -roundedMin(-inlandM, outside(cape, x, z));
  }
  return inlandM + WANDER_M.south * wander;
}

export function cliffHeight(cliffs: Noise, x: number, z: number): number {
  let heightM = z > -200 ? NORTHERN_CLIFF_M * northness(z) * smoothstep(-0.1, 0.2, cliffs(x / 300, z / 300)) : 0;
  for (const cliff of CLIFFS) {
    if (!mayBeWithin(cliff, 0, x, z)) continue;
    heightM = Math.max(heightM, cliff.heightM * smoothstep(0, -0.7 * cliff.radiusM, outside(cliff, x, z)));
  }
  return heightM;
}

/** The sea's floor, raised by any islet. */
export function withIslets(floorM: number, rock: Noise, x: number, z: number): number {
  let heightM = floorM;
  for (const islet of ISLETS) {
    if (!mayBeWithin(islet, ISLET_SHELF_M, x, z)) continue;
    const insideM = 5 * rock(x / 17, z / 17) - outside(islet, x, z);
    const shelfM = floorM * smoothstep(0, -ISLET_SHELF_M + 5, insideM);
    const riseM = islet.heightM * (0.85 * smoothstep(0, 9, insideM) + 0.15 * smoothstep(0, islet.radiusM, insideM));
    heightM = Math.max(heightM, shelfM + riseM);
  }
  return heightM;
}
