/** What varies slowly over the ground, worked out once from its heights alone. */
import { SEA_LEVEL_M, type Terrain } from '@wingyard/game';
import { type Color, DataTexture, LinearFilter, MathUtils, type Vector3 } from 'three';
import { smoothNoise } from './noise.ts';
import { PALETTE } from './palette.ts';
import { TerrainMemo } from './terrain-memo.ts';
import { metresOf, sampleAt } from './terrain-samples.ts';

/** Where one kind of ground gives way to the next. Ground cover follows the same lines. */
export const BEACH_TOP_M = 1.7;
export const SNOW_LINE_M = 140;
/** Ground whose normal points up by less than this is bare rock. The limit rises toward the snow line. */
export const ROCK_BELOW_UPNESS = { lowland: 0.8, alpine: 0.95 };
export const ALPINE_FROM_M = 55;

/** Ground deeper than this is never seen. */
const UNSEEN_BELOW_M = SEA_LEVEL_M - 6;
const HOLLOW_REACH_CELLS = 7;
/** How far toward the sun the ground is looked at, for anything that hides it. */
const SUN_STEPS_CELLS = [2, 3, 5, 8, 12, 18, 26, 38];
const PENUMBRA_SLOPE = 0.12;

/** From 0, cool and lush as in a hollow, to 1, warm and dry as on a ridge. */
export function warmthAt(terrain: Terrain, column: number, row: number): number {
  const x = metresOf(terrain, column);
  const z = metresOf(terrain, row);
  const reach = HOLLOW_REACH_CELLS;
  const acrossM = sampleAt(terrain, column - reach, row) + sampleAt(terrain, column + reach, row);
  const alongM = sampleAt(terrain, column, row - reach) + sampleAt(terrain, column, row + reach);
  const standsOutM = sampleAt(terrain, column, row) - (acrossM + alongM) / 4;
  const broad = smoothNoise((0.8 * x + 0.6 * z) / 210, (0.8 * z - 0.6 * x) / 210, 40) - 0.5;
  const local = smoothNoise(x / 37, z / 37, 41) - 0.5;
  return MathUtils.clamp(0.5 + 0.7 * broad + 0.2 * local + MathUtils.clamp(0.06 * standsOutM, -0.2, 0.2), 0, 1);
}

/** The colour of grass of that warmth, as the ground's shader has it. */
export function grassColor(warmth: number, color: Color): Color {
  color.lerpColors(PALETTE.lush, PALETTE.meadow, Math.min(1, 2 * warmth));
  return color.lerp(PALETTE.hay, Math.max(0, 2 * warmth - 1));
}

/** Drifts of flowers: 1 in the thick of yellow ones, -1 in the thick of pink ones, and 0 on most of the ground. */
export function bloomAt(x: number, z: number): number {
  const noise = smoothNoise((0.6 * x - 0.8 * z) / 34, (0.8 * x + 0.6 * z) / 19, 42) - 0.5;
  return Math.sign(noise) * MathUtils.smoothstep(Math.abs(noise), 0.27, 0.42);
}

/** 1 in full sun, and 0 behind a hill or cliff. */
export function sunlightAt(terrain: Terrain, column: number, row: number, toSun: Vector3): number {
  const level = Math.sqrt(1 - toSun.y * toSun.y);
  const height = sampleAt(terrain, column, row);
  let skyline = 0;
  for (const cells of SUN_STEPS_CELLS) {
    const reach = cells / level;
    const there = sampleAt(terrain, Math.round(column + toSun.x * reach), Math.round(row + toSun.z * reach));
    skyline = Math.max(skyline, (there - height) / (cells * terrain.cellM));
  }
  return MathUtils.smoothstep(toSun.y / level - skyline, -PENUMBRA_SLOPE, PENUMBRA_SLOPE);
}

function paintGroundMap(terrain: Terrain, toSun: Vector3): Uint8Array {
  const { samples } = terrain;
  const pixels = new Uint8Array(samples * samples * 4).fill(255);
  for (let row = 0; row < samples; row++) {
    for (let column = 0; column < samples; column++) {
      if (sampleAt(terrain, column, row) < UNSEEN_BELOW_M) continue;
      const x = metresOf(terrain, column);
      const z = metresOf(terrain, row);
      const first = 4 * (row * samples + column);
      pixels[first] = 255 * sunlightAt(terrain, column, row, toSun);
      pixels[first + 1] = 255 * warmthAt(terrain, column, row);
      pixels[first + 2] = 255 * Math.abs(bloomAt(x, z));
      pixels[first + 3] = 255 * smoothNoise(x / 48, z / 48, 43);
    }
  }
  return pixels;
}

const GROUND_MAPS = new TerrainMemo(paintGroundMap);

/** One texel for each sample: its sunlight, warmth and bloom, and a noise that bends strata and the snow line. */
export function createGroundMap(terrain: Terrain, toSun: Vector3): DataTexture {
  const texture = new DataTexture(GROUND_MAPS.get(terrain, toSun), terrain.samples, terrain.samples);
  texture.minFilter = LinearFilter;
  texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
