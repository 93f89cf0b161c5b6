import { clamp, roundTo } from '../math/scalar.ts';

/** The height of the sea's surface. */
export const SEA_LEVEL_M = 0;

/** Every height is a multiple of this. */
export const HEIGHT_GRID_M = 1 / 64;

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

/** The distance from the origin to each of the four edges. */
export function halfExtentM(terrain: Pick<Terrain, 'samples' | 'cellM'>): number {
  return ((terrain.samples - 1) / 2) * terrain.cellM;
}

/** The height of the ground's triangles. Beyond an edge, the height at that edge. */
export function heightAt(terrain: Terrain, x: number, z: number): number {
  const { samples, heights } = terrain;
  const last = samples - 1;
  const gridX = onGrid(terrain, x);
  const gridZ = onGrid(terrain, z);
  const column = Math.min(Math.floor(gridX), last - 1);
  const row = Math.min(Math.floor(gridZ), last - 1);
  const alongX = gridX - column;
  const alongZ = gridZ - row;

  const index = row * samples + column;
  const start = heights[index] as number;
  const end = heights[index + samples + 1] as number;
  const corner = heights[alongX > alongZ ? index + 1 : index + samples] as number;
  return start + (corner - start) * Math.max(alongX, alongZ) + (end - corner) * Math.min(alongX, alongZ);
}

/** No ground within `halfM` of the point, along each axis, is higher than this. */
export function highestNear(terrain: Terrain, x: number, z: number, halfM: number): number {
  const { samples, heights } = terrain;
  const firstColumn = Math.floor(onGrid(terrain, x - halfM));
  const lastColumn = Math.ceil(onGrid(terrain, x + halfM));
  const lastRow = Math.ceil(onGrid(terrain, z + halfM));
  let highest = Number.NEGATIVE_INFINITY;
  for (let row = Math.floor(onGrid(terrain, z - halfM)); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      highest = Math.max(highest, heights[row * samples + column] as number);
    }
  }
  return highest;
}

/** In samples from the first, and never past an edge. */
function onGrid({ samples, cellM }: Terrain, metres: number): number {
  const last = samples - 1;
  return clamp(metres / cellM + last / 2, 0, last);
}

/** Samples `height` over a grid, rounded to `HEIGHT_GRID_M`. */
export function sampleTerrain(samples: number, cellM: number, height: (x: number, z: number) => number): Terrain {
  const heights = new Float32Array(samples * samples);
  const middle = (samples - 1) / 2;
  for (let row = 0; row < samples; row++) {
    for (let column = 0; column < samples; column++) {
      const exact = height((column - middle) * cellM, (row - middle) * cellM);
      heights[row * samples + column] = roundTo(exact, HEIGHT_GRID_M);
    }
  }
  return { samples, cellM, heights };
}

/** Level ground. By default 256 m across and 2 m above the sea. */
export function flatTerrain({ heightM = 2, samples = 65, cellM = 4 } = {}): Terrain {
  return sampleTerrain(samples, cellM, () => heightM);
}
