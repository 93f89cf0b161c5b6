/** How the village and the airfield are written down: in metres from the spawn point. Facing +Z, +X is on the left. */
import type { PieceName } from '../kit/pieces.ts';
import { roundTo } from '../math/scalar.ts';
import { cos, sin } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import type { VehicleKind } from '../movement/vehicle-kinds.ts';
import type { WorldObject } from '../protocol/world-object.ts';

/** The yaw at which a piece's front faces each way, as seen from the spawn point. */
export const FACING = Object.freeze({ ahead: 0, left: Math.PI / 2, back: Math.PI, right: -Math.PI / 2 });

export const PLASTER = Object.freeze({
  cream: '#fff6e0',
  butter: '#ffdf8f',
  rose: '#ffbca8',
  mint: '#c0f2d2',
  sky: '#b8e2ff',
  lilac: '#e6d0ff',
});
export const BRIGHT = Object.freeze({
  red: '#e8483f',
  blue: '#3d8be8',
  yellow: '#ffc83d',
  teal: '#25b8ad',
  violet: '#8d66e0',
  pink: '#ff7fa8',
});
export const LEAVES = Object.freeze({ blossom: '#ffb0cb', lime: '#9fd24f', amber: '#f5b345' });

/** A power of two, so that the numbers end in zeros, which compress away. */
const GRID_M = 1 / 128;

interface Dress {
  y?: number;
  yaw?: number;
  scale?: number | Vec3;
  tint?: string | undefined;
}

export interface Spot extends Dress {
  asset: PieceName | VehicleKind;
  x: number;
  z: number;
}

export function put(asset: Spot['asset'], x: number, z: number, dress: Dress = {}): Spot {
  return { asset, x, z, ...dress };
}

/** Moves spots that were laid out round their own origin, facing +Z, to a place and a heading. */
export function plot(x: number, z: number, yaw: number, spots: readonly Spot[]): Spot[] {
  return spots.map((spot) => ({
    ...spot,
    x: x + spot.x * cos(yaw) + spot.z * sin(yaw),
    z: z - spot.x * sin(yaw) + spot.z * cos(yaw),
    yaw: yaw + (spot.yaw ?? 0),
  }));
}

/** A spot and its copies, each a step further along X and Z. */
export function line(count: number, [stepX, stepZ]: [number, number], first: Spot): Spot[] {
  return Array.from({ length: count }, (_, index) => ({
    ...first,
    x: first.x + index * stepX,
    z: first.z + index * stepZ,
  }));
}

/** A spot on each side of x = 0. */
export function bothSides(spot: Spot): Spot[] {
  return [spot, { ...spot, x: -spot.x, yaw: 0 - (spot.yaw ?? 0) }];
}

/** Objects with the ids `NAME-1` onward, for each name. */
export function lay(origin: Readonly<Vec3>, quarters: Record<string, readonly Spot[]>): WorldObject[] {
  const place = ({ asset, x, y = 0, z, yaw = 0, scale = 1, tint }: Spot, id: string): WorldObject => ({
    id,
    asset,
    position: [roundTo(origin[0] + x, GRID_M), origin[1] + y, roundTo(origin[2] + z, GRID_M)],
    rotation: [0, yaw, 0],
    scale: typeof scale === 'number' ? [scale, scale, scale] : [...scale],
    ...(tint && { tint }),
  });
  return Object.entries(quarters).flatMap(([name, spots]) =>
    spots.map((spot, index) => place(spot, `${name}-${index + 1}`)),
  );
}
