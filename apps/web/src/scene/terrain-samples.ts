import type { Terrain } from '@wingyard/game';
import { MathUtils } from 'three';

/** The height at a whole column and row. Beyond an edge, the height at that edge. */
export function sampleAt(terrain: Terrain, column: number, row: number): number {
  const last = terrain.samples - 1;
  return terrain.heights[MathUtils.clamp(row, 0, last) * terrain.samples + MathUtils.clamp(column, 0, last)] ?? 0;
}

/** Rise over run, in the steepest direction. */
export function slopeAt(terrain: Terrain, column: number, row: number): number {
  const riseX = sampleAt(terrain, column + 1, row) - sampleAt(terrain, column - 1, row);
  const riseZ = sampleAt(terrain, column, row + 1) - sampleAt(terrain, column, row - 1);
  return Math.sqrt(riseX * riseX + riseZ * riseZ) / (2 * terrain.cellM);
}

/** Where a column lies in X, or a row in Z. */
export function metresOf(terrain: Terrain, sample: number): number {
  return (sample - (terrain.samples - 1) / 2) * terrain.cellM;
}
