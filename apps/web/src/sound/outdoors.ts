/** How much wind, surf and birdsong there is at a place. */
import { heightAt, SEA_LEVEL_M, type Terrain } from '@wingyard/game';
import { MathUtils, Vector3 } from 'three';

const { smoothstep } = MathUtils;

const BREEZE = 0.13;
const WIND_M_S = { from: 4, full: 65 };
const WIND_HEIGHT_M = { from: 20, full: 260, level: 0.3 };
export const SURF_RANGE_M = 110;
/** The shore is looked for along this many lines, in this many strides each. */
const SHORE_SEARCH = { lines: 12, strides: 10 };
const BIRD_GROUND_M = { from: 2, to: 140 };
const BIRDS_BELOW_M = 25;
const BIRDS_BELOW_M_S = 10;

/** From 0 to 1. */
export function windAt(y: number, speed: number): number {
  const rush = MathUtils.clamp((speed - WIND_M_S.from) / (WIND_M_S.full - WIND_M_S.from), 0, 1);
  const exposure = WIND_HEIGHT_M.level * smoothstep(y, WIND_HEIGHT_M.from, WIND_HEIGHT_M.full);
  return Math.min(1, BREEZE + exposure + 0.75 * rush);
}

export function hasBirds(terrain: Terrain, { x, y, z }: Readonly<Vector3>, speed: number): boolean {
  const groundY = heightAt(terrain, x, z);
  const isGreen = groundY > BIRD_GROUND_M.from && groundY < BIRD_GROUND_M.to;
  return isGreen && y - groundY < BIRDS_BELOW_M && speed < BIRDS_BELOW_M_S;
}

const candidate = new Vector3();

/** Sets `shore` to about the nearest place where land meets sea. False if there is none within `SURF_RANGE_M`. */
export function findShore(terrain: Terrain, from: Readonly<Vector3>, shore: Vector3): boolean {
  let nearestM = SURF_RANGE_M;
  for (let line = 0; line < SHORE_SEARCH.lines; line++) {
    const bearing = (2 * Math.PI * line) / SHORE_SEARCH.lines;
    const distanceM = shoreAlong(terrain, from, candidate.set(Math.sin(bearing), 0, Math.cos(bearing)));
    if (distanceM >= nearestM) continue;
    nearestM = distanceM;
    shore.copy(from).addScaledVector(candidate, distanceM).setY(SEA_LEVEL_M);
  }
  return nearestM < SURF_RANGE_M;
}

function shoreAlong(terrain: Terrain, { x, z }: Readonly<Vector3>, direction: Readonly<Vector3>): number {
  const strideM = SURF_RANGE_M / SHORE_SEARCH.strides;
  let before = heightAt(terrain, x, z) - SEA_LEVEL_M;
  for (let distanceM = strideM; distanceM <= SURF_RANGE_M; distanceM += strideM) {
    const height = heightAt(terrain, x + direction.x * distanceM, z + direction.z * distanceM) - SEA_LEVEL_M;
    if (height < 0 !== before < 0) return distanceM - (strideM * height) / (height - before);
    before = height;
  }
  return SURF_RANGE_M;
}
