import type { Vec3 } from '../math/vector.ts';

export type PieceName = 'block' | 'ramp' | 'stairs';

export interface Piece {
  /** The corner points of each convex part. */
  hulls: Vec3[][];
}

const STAIR_STEPS = 5;

/** Stretches an outline of `[y, z]` points across the piece's width. */
function prism(...outline: [number, number][]): Vec3[] {
  return [-0.5, 0.5].flatMap((x) => outline.map(([y, z]): Vec3 => [x, y, z]));
}

function box(bottom: number, top: number, front: number): Vec3[] {
  return prism([bottom, front], [bottom, 0.5], [top, 0.5], [top, front]);
}

/** Each step is a slab that reaches the back. */
function step(index: number): Vec3[] {
  const front = (2 * index - STAIR_STEPS) / (2 * STAIR_STEPS);
  return box(index / STAIR_STEPS, (index + 1) / STAIR_STEPS, front);
}

/**
 * The built-in static pieces. Each is 1 m on every side with its origin at the centre of its base,
 * so an object's scale is its size in metres. The ramp and the stairs rise toward +Z.
 */
export const PIECES: Record<PieceName, Piece> = {
  block: { hulls: [box(0, 1, -0.5)] },
  ramp: { hulls: [prism([0, -0.5], [0, 0.5], [1, 0.5])] },
  stairs: { hulls: Array.from({ length: STAIR_STEPS }, (_, index) => step(index)) },
};

export function isPieceName(asset: string): asset is PieceName {
  return Object.hasOwn(PIECES, asset);
}
