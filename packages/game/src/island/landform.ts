/** The island's shape. The seed varies its north coast, hills and ridges; the places named here are the same in all. */
import { length2, lerp, roundTo, smoothstep } from '../math/scalar.ts';
import { cliffHeight, inland, withIslets } from './coast.ts';
import { mountains } from './mountains.ts';
import { facetNoise, fractalNoise, type Noise } from './noise.ts';

/** A level rectangle, and how far out the ground round it is eased toward it. */
export interface Flat {
  x: number;
  z: number;
  halfWidthM: number;
  halfLengthM: number;
  heightM: number;
  blendM: number;
}

/** Holds the spawn point and the village. */
export const PLATEAU: Flat = { x: 0, z: -540, halfWidthM: 56, halfLengthM: 48, heightM: 12, blendM: 60 };
/** Kept clear for a runway along X. */
export const AIRSTRIP: Flat = { x: 192, z: -525, halfWidthM: 152, halfLengthM: 27, heightM: 12, blendM: 60 };
/** Beside the airstrip, for the hangar. */
export const APRON: Flat = { x: 104, z: -570, halfWidthM: 48, halfLengthM: 22, heightM: 12, blendM: 50 };
/** A hilltop inside the road's loop. */
export const FARM: Flat = { x: -92, z: -352, halfWidthM: 36, halfLengthM: 28, heightM: 29, blendM: 62 };
export const FLATS = [FARM, APRON, PLATEAU, AIRSTRIP];

const SEA_FLOOR_M = -14;
const SHELF_M = 110;
/** The sea is at full depth from here outward, short of the terrain's edge. */
const OPEN_SEA = { fromM: 845, atM: 890 };
/** Heights that nobody can tell apart are stored alike, which makes the terrain smaller on the wire. */
const GRAIN_M = { seaFloor: 1 / 4, rock: 1 / 4, grass: 1 / 32 };

interface Noises {
  coast: Noise;
  cliffs: Noise;
  hills: Noise;
  hilliness: Noise;
  ridges: Noise;
  crags: Noise;
}

/** The ground before anything is levelled. */
export function naturalHeight(seed: number): (x: number, z: number) => number {
  const noises: Noises = {
    coast: fractalNoise(seed * 8, 3),
    cliffs: fractalNoise(seed * 8 + 1, 1),
    hills: fractalNoise(seed * 8 + 2, 2),
    hilliness: fractalNoise(seed * 8 + 3, 1),
    ridges: facetNoise(seed * 8 + 4),
    crags: facetNoise(seed * 8 + 5),
  };
  return (x, z) => {
    const depth = smoothstep(OPEN_SEA.fromM, OPEN_SEA.atM, length2(x, z));
    if (depth === 1) return SEA_FLOOR_M;
    const inlandM = inland(noises.coast, x, z);
    if (inlandM > 0) return lerp(landHeight(noises, inlandM, x, z), SEA_FLOOR_M, depth);
    const offshore = Math.min(1, -inlandM / SHELF_M);
    const floorM = lerp((SEA_FLOOR_M * (offshore + smoothstep(0, 1, offshore))) / 2, SEA_FLOOR_M, depth);
    const heightM = withIslets(floorM, noises.crags, x, z);
    return heightM < -3 ? roundTo(heightM, GRAIN_M.seaFloor) : heightM;
  };
}

function landHeight(noises: Noises, inlandM: number, x: number, z: number): number {
  const beach = Math.min(inlandM, 35) * 0.065;
  const meadow = (8 + 9 * smoothstep(-480, -260, z)) * smoothstep(22, 150, inlandM);
  const lowland = beach + meadow + hills(noises, x, z) * smoothstep(25, 150, inlandM);
  const cliff = seaCliff(noises, inlandM, x, z);
  const mountain = mountains(noises.ridges, noises.crags, x, z) * smoothstep(0, 90, inlandM);
  return roundTo(lowland + cliff + mountain, mountain > 25 ? GRAIN_M.rock : GRAIN_M.grass);
}

function seaCliff(noises: Noises, inlandM: number, x: number, z: number): number {
  const heightM = inlandM < 240 ? cliffHeight(noises.cliffs, x, z) : 0;
  if (heightM === 0) return 0;
  const faceM = inlandM < 30 ? inlandM - 6 * (1 + noises.crags(x / 22, z / 22)) : inlandM;
  return heightM * smoothstep(0, 11, faceM) * smoothstep(240, 30, inlandM);
}

/** They stay low along the airstrip's line, so that planes can come and go. */
function hills(noises: Noises, x: number, z: number): number {
  const offLineM = length2(Math.max(0, -200 - x), z - AIRSTRIP.z);
  const heightM = lerp(10, 34, smoothstep(-0.25, 0.35, noises.hilliness(x / 420, z / 420)));
  const swell = 0.65 + 0.6 * noises.hills(x / 170, z / 170);
  return heightM * swell * swell * lerp(0.12, 1, smoothstep(50, 300, offLineM));
}

/** How far a point is from the level part. */
export function outsideFlat(flat: Flat, x: number, z: number): number {
  const outsideX = Math.max(0, Math.abs(x - flat.x) - flat.halfWidthM);
  const outsideZ = Math.max(0, Math.abs(z - flat.z) - flat.halfLengthM);
  return length2(outsideX, outsideZ);
}

/** A height, eased toward each of `flats` in turn. */
export function levelled(heightM: number, flats: readonly Flat[], x: number, z: number): number {
  let eased = heightM;
  for (const flat of flats) {
    if (Math.abs(z - flat.z) >= flat.halfLengthM + flat.blendM) continue;
    eased = lerp(flat.heightM, eased, smoothstep(0, flat.blendM, outsideFlat(flat, x, z)));
  }
  return eased;
}
