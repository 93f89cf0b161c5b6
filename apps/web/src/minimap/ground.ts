/** The ground as a map shows it: the landscape's colours, with hills shaded from the north-west. */
import { halfExtentM, heightAt, SEA_LEVEL_M, type Terrain } from '@wingyard/game';
import type { Color } from 'three';
import { ALPINE_FROM_M, BEACH_TOP_M, ROCK_BELOW_UPNESS, SNOW_LINE_M } from '../scene/ground-map.ts';
import { PALETTE } from '../scene/palette.ts';

/** A square of the map, by its north-west corner. */
export interface Patch {
  east: number;
  south: number;
  sizeM: number;
}

type Rgb = [red: number, green: number, blue: number];

const DEEP_FROM_M = 7;
const SHADE_PER_SLOPE = 0.32;
const MAX_SHADE = 0.24;

function toRgb(color: Color): Rgb {
  const hex = color.getHex();
  return [hex >> 16, (hex >> 8) & 255, hex & 255];
}

const DEEPS = toRgb(PALETTE.deeps);
const SHALLOWS = toRgb(PALETTE.shallows);
const SAND = toRgb(PALETTE.sand);
const MEADOW = toRgb(PALETTE.meadow);
const LUSH = toRgb(PALETTE.lush);
const HEATH = toRgb(PALETTE.heath);
const ROCK = toRgb(PALETTE.granite);
const SNOW = toRgb(PALETTE.snow);

/** Moves `color` toward another by `share`, which is held to between 0 and 1. */
function blend(color: Rgb, toward: Rgb, share: number): void {
  if (share <= 0) return;
  const held = Math.min(1, share);
  color[0] += (toward[0] - color[0]) * held;
  color[1] += (toward[1] - color[1]) * held;
  color[2] += (toward[2] - color[2]) * held;
}

function colourSea(color: Rgb, heightM: number): void {
  blend(color, SHALLOWS, 1);
  blend(color, DEEPS, (SEA_LEVEL_M - heightM) / DEEP_FROM_M);
}

/** Slopes are the rise in a metre, toward the west and the north. */
function colourLand(color: Rgb, heightM: number, westSlope: number, northSlope: number): void {
  const upness = 1 / Math.sqrt(1 + westSlope * westSlope + northSlope * northSlope);
  const alpine = Math.max(0, (heightM - ALPINE_FROM_M) / (SNOW_LINE_M - ALPINE_FROM_M));
  const rockBelow = ROCK_BELOW_UPNESS.lowland + alpine * (ROCK_BELOW_UPNESS.alpine - ROCK_BELOW_UPNESS.lowland);
  blend(color, MEADOW, 1);
  blend(color, LUSH, (0.6 * heightM) / ALPINE_FROM_M);
  blend(color, HEATH, alpine * 2);
  blend(color, SAND, (BEACH_TOP_M - heightM) * 4 + 0.5);
  blend(color, ROCK, (rockBelow - upness) * 20 + 0.5);
  blend(color, SNOW, (heightM - SNOW_LINE_M) / 6);
  const light = 1 - Math.max(-MAX_SHADE / 2, Math.min(MAX_SHADE, (westSlope + northSlope) * SHADE_PER_SLOPE));
  color[0] *= light;
  color[1] *= light;
  color[2] *= light;
}

/** Fills a square of RGBA pixels, `sidePx` across. Beyond the terrain's edge there is open sea. */
export function paintGround(pixels: Uint8ClampedArray, sidePx: number, terrain: Terrain, patch: Patch): void {
  const edgeM = halfExtentM(terrain);
  const pixelM = patch.sizeM / sidePx;
  const { cellM } = terrain;
  const color: Rgb = [0, 0, 0];
  for (let index = 0; index < sidePx * sidePx; index++) {
    const x = -(patch.east + ((index % sidePx) + 0.5) * pixelM);
    const z = -(patch.south + (Math.floor(index / sidePx) + 0.5) * pixelM);
    const isInside = Math.abs(x) <= edgeM && Math.abs(z) <= edgeM;
    const heightM = isInside ? heightAt(terrain, x, z) : SEA_LEVEL_M - DEEP_FROM_M;
    if (heightM < SEA_LEVEL_M) {
      colourSea(color, heightM);
    } else {
      const westSlope = (heightAt(terrain, x + cellM, z) - heightM) / cellM;
      const northSlope = (heightAt(terrain, x, z + cellM) - heightM) / cellM;
      colourLand(color, heightM, westSlope, northSlope);
    }
    pixels[index * 4] = color[0];
    pixels[index * 4 + 1] = color[1];
    pixels[index * 4 + 2] = color[2];
    pixels[index * 4 + 3] = 255;
  }
}
