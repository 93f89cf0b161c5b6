/** The steps that edits keep to. */
import type { Vec3 } from '@wingyard/game';
import { MathUtils } from 'three';
import type { Group } from './catalog.ts';
import { snapTo } from './numbers.ts';
import { mapVector } from './transform.ts';

/** A grid in metres, with 0 for none. `auto` suits the grid to the piece. */
export const SNAPS = ['auto', 0, 0.25, 0.5, 1, 2, 4] as const;

export type Snap = (typeof SNAPS)[number];

const AUTO_STEP_M = 0.5;
/** Half of the kit's grids. */
const WALL_STEP_M = 2;
const ROAD_STEP_M = 4;
const ANGLE_STEP = Math.PI / 12;
const SCALE_STEP = 0.25;
const MODULAR_GROUPS: readonly Group[] = ['Shapes', 'Walls', 'Roofs', 'Roads'];

export interface Piece {
  group: Group;
  /** Of its box along the world's axes, as it is turned and scaled. */
  size: Vec3;
}

export function isModular(group: Group): boolean {
  return MODULAR_GROUPS.includes(group);
}

export function moveStep(snap: Snap): number {
  return snap === 'auto' ? AUTO_STEP_M : snap;
}

/** Half of a modular piece's length: then a wall meets both its like and the edge of a floor. */
export function placeStep(snap: Snap, { group, size }: Piece): number {
  if (snap !== 'auto' || !isModular(group)) return moveStep(snap);
  const halfM = 2 ** Math.round(Math.log2(Math.max(size[0], size[2]) / 2));
  return MathUtils.clamp(halfM, AUTO_STEP_M, group === 'Roads' ? ROAD_STEP_M : WALL_STEP_M);
}

export function snapAngle(angle: number, snap: Snap): number {
  return snapTo(angle, snap === 0 ? 0 : ANGLE_STEP);
}

/** A factor that brings `scale` to whole quarters of `natural`. Below one quarter nothing snaps. */
export function snapFactor(factor: number, scale: number, natural: number, snap: Snap): number {
  const step = SCALE_STEP * natural;
  return snap === 0 || scale * factor < step ? factor : snapTo(scale * factor, step) / scale;
}

/** Puts X and Z on the grid, but moves Y by whole steps: the ground is at any height. Unmoved axes are left alone. */
export function snapMove(from: Readonly<Vec3>, by: Readonly<Vec3>, snap: Snap): Vec3 {
  const step = moveStep(snap);
  return mapVector(by, (value, axis) =>
    axis === 1 || value === 0 ? snapTo(value, step) : snapTo(from[axis] + value, step) - from[axis],
  );
}
