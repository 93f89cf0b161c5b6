/** The island's shape. The seed varies its coast, hills and ridges; the places named here are the same in all. */
import { length2, lerp, smoothstep } from '../math/scalar.ts';
import { fractalNoise, type Noise } from './noise.ts';

/** A level rectangle, and how far out the ground round it is eased toward it. */
export interface Flat {
  x: number;
  z: number;
  halfWidthM: number;
  halfLengthM: number;
  heightM: number;
  blendM: number;
}

/** Holds the spawn point and the playground. */
export const PLATEAU: Flat = { x: 0, z: -540, halfWidthM: 56, halfLengthM: 48, heightM: 12, blendM: 70 };
/** Kept clear for a runway along X. */
export const AIRSTRIP: Flat = { x: 192, z: -525, halfWidthM: 152, halfLengthM: 24, heightM: 12, blendM: 60 };

const MOUNTAIN = { x: -30, z: 90, radiusM: 430, heightM: 215 };
const MESA = { x: -380, z: -330, radiusM: 120, heightM: 26 };
const COAST_RADIUS_M = 750;
const COAST_WANDER_M = 120;
/** The coast is pinned here, so that a beach lies just behind the spawn point. */
const HOME_BAY = { x: 0, z: -670 };
const SEA_FLOOR_M = -14;
/** The sea is at full depth from here outward, short of the terrain's edge. */
const OPEN_SEA_M = 885;

interface Noises {
  coast: Noise;
  cliffs: Noise;
  hills: Noise;
  hilliness: Noise;
  ridges: Noise;
  rock: Noise;
}

export function islandHeight(seed: number): (x: number, z: number) => number {
  const noises: Noises = {
    coast: fractalNoise(seed * 8, 4),
    cliffs: fractalNoise(seed * 8 + 1, 1),
    hills: fractalNoise(seed * 8 + 2, 4),
    hilliness: fractalNoise(seed * 8 + 3, 1),
    ridges: fractalNoise(seed * 8 + 4, 2),
    rock: fractalNoise(seed * 8 + 5, 3),
  };
  return (x, z) => {
    const fromCentre = length2(x, z);
    if (fromCentre >= OPEN_SEA_M) return SEA_FLOOR_M;
    const natural = naturalHeight(noises, x, z);
    const levelled = level(level(natural, PLATEAU, x, z), AIRSTRIP, x, z);
    return lerp(levelled, SEA_FLOOR_M, smoothstep(OPEN_SEA_M - 50, OPEN_SEA_M, fromCentre));
  };
}

function naturalHeight(noises: Noises, x: number, z: number): number {
  const wildness = smoothstep(120, 480, length2(x - HOME_BAY.x, z - HOME_BAY.z));
  const wildCoast = COAST_RADIUS_M + COAST_WANDER_M * noises.coast(x / 330, z / 330);
  const homeCoast = -HOME_BAY.z + 0.3 * Math.abs(x) * smoothstep(0, 200, Math.abs(x));
  const inlandM = lerp(homeCoast, Math.min(wildCoast, OPEN_SEA_M - 55), wildness) - length2(x, z);
  if (inlandM <= 0) return SEA_FLOOR_M * (0.5 * smoothstep(0, -110, inlandM) + 0.5 * Math.min(1, inlandM / -110));

  const beach = Math.min(inlandM, 35) * 0.06;
  const meadow = 9 * smoothstep(20, 170, inlandM);
  const cliffiness = wildness * smoothstep(0.05, 0.3, noises.cliffs(x / 300, z / 300));
  const cliff = 24 * cliffiness * smoothstep(3, 17, inlandM) * (1 - 0.6 * smoothstep(40, 220, inlandM));
  const relief = hills(noises, x, z) * lerp(0.35, 1, wildness) * hillsAllowed(x, z) + mesa(noises, x, z);
  return beach + meadow + cliff + relief * smoothstep(25, 150, inlandM) + mountain(noises, x, z);
}

/** Hills stay low along the airstrip's line, so that planes can come and go. */
function hillsAllowed(x: number, z: number): number {
  const offLineM = length2(Math.max(0, PLATEAU.x - x), z - AIRSTRIP.z);
  return lerp(0.12, 1, smoothstep(40, 190, offLineM));
}

function hills(noises: Noises, x: number, z: number): number {
  const heightM = lerp(7, 36, smoothstep(-0.25, 0.35, noises.hilliness(x / 420, z / 420)));
  const swell = 0.65 + 0.6 * noises.hills(x / 170, z / 170);
  return heightM * swell * swell;
}

/** A table of rock with cliffs on three sides, and a slope to walk up on the fourth. */
function mesa(noises: Noises, x: number, z: number): number {
  const distanceM = length2(x - MESA.x, z - MESA.z);
  if (distanceM > 2 * MESA.radiusM) return 0;
  const edgeM = lerp(14, 110, smoothstep(0, 90, z - MESA.z));
  const insideM = MESA.radiusM - distanceM + 35 * noises.rock(x / 90, z / 90);
  return MESA.heightM * smoothstep(-edgeM / 2, edgeM / 2, insideM);
}

function mountain(noises: Noises, x: number, z: number): number {
  const offsetM = length2(length2(x - MOUNTAIN.x, z - MOUNTAIN.z), 18);
  const nearness = 1 - offsetM / MOUNTAIN.radiusM;
  if (nearness <= 0) return 0;
  const ridge = 1 - 1.6 * length2(noises.ridges(x / 210, z / 210), 0.04);
  const flank = 4 * nearness * (1 - nearness);
  const crags = 7 * noises.rock(x / 55, z / 55) * smoothstep(0.2, 0.7, nearness);
  return MOUNTAIN.heightM * nearness * (nearness + 0.3 * flank * ridge) + crags;
}

function level(height: number, flat: Flat, x: number, z: number): number {
  const outsideX = Math.max(0, Math.abs(x - flat.x) - flat.halfWidthM);
  const outsideZ = Math.max(0, Math.abs(z - flat.z) - flat.halfLengthM);
  return lerp(flat.heightM, height, smoothstep(0, flat.blendM, length2(outsideX, outsideZ)));
}
