/** The collision of whole buildings and other large pieces. Lengths are in metres. */
import { cos, sin, TAU } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import { alongX, alongZ, box, moved, pair, standing, times, turned } from './pieces-forms.ts';

const EAVES_M = 0.45;
const TILES_M = 0.22;

/** A tiled roof with its ridge along Z, over walls of that width. */
function roof(width: number, eaves: number, rise: number, length: number): Vec3[] {
  const reach = width / 2 + EAVES_M;
  const edge = eaves - (2 * rise * EAVES_M) / width;
  const ends = [-reach, reach].flatMap((x) => [edge, edge + TILES_M].map((y): [number, number] => [x, y]));
  return alongZ(length, ...ends, [0, eaves + rise + TILES_M]);
}

function crosswise(hull: Vec3[]): Vec3[] {
  return hull.map(([x, y, z]) => [z, y, x]);
}

function chimney(x: number, top: number, z: number): Vec3[] {
  return moved(standing(0.7, 2.2, 0.7), x, top - 2.2, z);
}

function dormer(x: number, y: number, front: number): Vec3[] {
  return moved(alongZ(2.1, [-0.8, 0], [0.8, 0], [0.8, 1.25], [0, 1.85], [-0.8, 1.25]), x, y, front - 0.95);
}

export function cottage(): Vec3[][] {
  return [standing(6.1, 3, 5.4), crosswise(roof(5.2, 3, 2.5, 6.8)), dormer(0, 3.4, 2.3), chimney(1.9, 6.4, -0.8)];
}

export function timberHouse(): Vec3[][] {
  const upper = moved(standing(6.4, 2.8, 7.2), 0, 3, 0);
  return [standing(6.1, 3, 6.5), upper, roof(6.4, 5.8, 3.4, 7.8), chimney(1.5, 9.7, -1.6)];
}

export function shop(): Vec3[][] {
  const awning = alongX([-3.6, 3.6], [3.2, 3], [2.65, 4.3], [2.4, 4.3], [2.95, 3]);
  const top = [crosswise(roof(6, 5.8, 2.6, 8.8)), ...pair(dormer(1.8, 6.2, 2.6)), chimney(-3, 9.3, -0.8)];
  return [standing(8.1, 5.8, 6.2), awning, ...top];
}

export function tallHouse(): Vec3[][] {
  const gable = alongZ(0.4, [-2.5, 8.2], [2.5, 8.2], [2.5, 9.4], [0.7, 11.6], [-0.7, 11.6], [-2.5, 9.4]);
  const tiles = alongZ(5.2, [-2.65, 8.2], [2.65, 8.2], [0, 10.9]);
  return [standing(5.1, 8.2, 6.16), tiles, moved(gable, 0, 0, 2.8), moved(gable, 0, 0, -2.8)];
}

export function clockTower(): Vec3[][] {
  const spire = [turned(4, [2.35, 15], [1.2, 16.3]), turned(4, [1.2, 16.3], [0.05, 20.4])];
  return [standing(4.4, 12.6, 4.4), turned(4, [1.75, 12.6], [1.75, 15]), ...spire];
}

export function lighthouse(): Vec3[][] {
  return [
    turned(10, [3.3, 0], [3.3, 2.6]),
    turned(10, [2.87, 2.6], [1.85, 16.3]),
    turned(10, [1.85, 16.3], [2.7, 17], [2.7, 17.7]),
    turned(10, [1.5, 17.7], [1.5, 19.8]),
    turned(10, [2, 19.8], [1.1, 21], [0, 22.2]),
  ];
}

export function windmill(): Vec3[][] {
  const sails = times(4, (index) => {
    const [cosine, sine] = [cos((TAU * (index + 0.5)) / 4), sin((TAU * (index + 0.5)) / 4)];
    const sail = box([-0.1, 1.5], [0, 5.5], [2.8, 3.15]);
    return sail.map(([x, y, z]): Vec3 => [x * cosine - y * sine, 9.2 + x * sine + y * cosine, z]);
  });
  const cap = turned(8, [2.45, 8.4], [2.05, 9.9], [1.1, 11], [0, 11.6]);
  return [turned(8, [3, 0], [3, 2.8]), turned(8, [2.8, 2.8], [2, 8.4]), cap, ...sails];
}

export function controlTower(): Vec3[][] {
  const cab = turned(8, [1.8, 8.2], [3, 9], [3.7, 11.5], [3.7, 11.9], [0, 12.7]);
  return [turned(8, [2.3, 0], [2.25, 3], [1.8, 8.2]), cab, turned(4, [0.1, 12.6], [0.1, 15])];
}

export function balloon(): Vec3[][] {
  const envelope = turned(12, [1.1, 3.6], [4.6, 8.4], [5.9, 10.8], [6.2, 12], [5.9, 14.2], [4.5, 16.4], [2.3, 17.9]);
  return [turned(4, [0.85, 0], [1.05, 1.2]), envelope];
}

export function pier(): Vec3[][] {
  const piles = [-2, 2].flatMap((z) => pair(moved(standing(0.34, 2.6, 0.34), 1.9, 0, z)));
  return [box([-2, 2], [1.7, 2], [-4, 4]), ...piles];
}

export function boat(): Vec3[][] {
  const side: Vec3[] = [
    [0.4, 0, -1.9],
    [0.55, 0, 0.5],
    [0, 0, 1.9],
    [0.75, 0.9, -2.5],
    [1.05, 0.9, -0.6],
    [0.8, 0.9, 1.2],
    [0, 0.9, 2.5],
  ];
  return [pair(side).flat(), moved(standing(0.12, 5.1, 0.12), 0, 0.9, 0.5)];
}

const GROVE: readonly (readonly [x: number, z: number, size: number])[] = [
  [0.5, -0.5, 1.3],
  [5.4, 1.6, 1],
  [1.4, 5.6, 0.85],
  [-4.6, 3.6, 1.1],
  [-5.2, -3.2, 0.9],
  [2.6, -5.6, 1.05],
];

/** The trunks alone, from 2 m below the origin. */
export function grove(): Vec3[][] {
  return GROVE.map(([x, z, size]) => moved(turned(6, [0.38 * size, -2], [0.24 * size, 5 * size]), x, 0, z));
}

function archSlice(index: number): Vec3[] {
  const angle = (TAU * index) / 18;
  const girth = 5.6 - 2.6 * sin(angle) + 0.5 * ((index * 2) % 3);
  return times(5, (corner): Vec3 => {
    const turn = (TAU * (corner + 0.3 * (index % 2))) / 5;
    const out = girth * cos(turn);
    return [(18 + out) * cos(angle), (26 + out) * sin(angle), 1.2 * girth * sin(turn)];
  });
}

export function rockArch(): Vec3[][] {
  return times(9, (index) => [...archSlice(index), ...archSlice(index + 1)]);
}
