/** The height of the sea's surface. */
export const SEA_LEVEL_M = 0;

/**
 * A square grid of heights, centred on the origin. Sample (column, row) is at
 * x = (column - (samples - 1) / 2) * cellM, and z likewise by row.
 * Each cell is two triangles that share the diagonal from (column, row) to (column + 1, row + 1).
 */
export interface Terrain {
  /** Samples along one side. */
  readonly samples: number;
  readonly cellM: number;
  /** In metres, at index `row * samples + column`. */
  readonly heights: Float32Array;
}
