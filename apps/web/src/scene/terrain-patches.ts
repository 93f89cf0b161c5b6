/** Levels of detail: cuts the terrain into square patches that double in size, and in coarseness, with distance. */
import type { Terrain } from '@wingyard/game';

/** A patch is split while the viewer is nearer to it than this share of its width. */
export const SPLIT_WITHIN_WIDTHS = 0.6;
/** The coarsest patches are as fine as they can be with no more than this many along a side of the terrain. */
const MAX_COARSEST_ACROSS = 5;

export interface Patch {
  /** The sample at the patch's lowest x and z. */
  column: number;
  row: number;
  /** Samples from one drawn vertex to the next. 1 is full detail. */
  stride: number;
}

export function coarsestStride(terrain: Terrain, cells: number): number {
  return 2 ** Math.max(0, Math.ceil(Math.log2((terrain.samples - 1) / cells / MAX_COARSEST_ACROSS)));
}

/** Patches of `cells` by `cells` quads that cover the terrain exactly once, for a viewer `aboveM` over (x, z). */
export function choosePatches(terrain: Terrain, cells: number, x: number, z: number, aboveM = 0): Patch[] {
  const last = terrain.samples - 1;
  const viewerColumn = x / terrain.cellM + last / 2;
  const viewerRow = z / terrain.cellM + last / 2;

  const cover = (column: number, row: number, stride: number): Patch[] => {
    if (column >= last || row >= last) return [];
    const width = cells * stride;
    const across = Math.max(column - viewerColumn, 0, viewerColumn - column - width);
    const along = Math.max(row - viewerRow, 0, viewerRow - row - width);
    const distance = Math.hypot(across, along, aboveM / terrain.cellM);
    if (stride === 1 || distance > width * SPLIT_WITHIN_WIDTHS) return [{ column, row, stride }];
    const half = width / 2;
    return [
      ...cover(column, row, stride / 2),
      ...cover(column + half, row, stride / 2),
      ...cover(column, row + half, stride / 2),
      ...cover(column + half, row + half, stride / 2),
    ];
  };

  const stride = coarsestStride(terrain, cells);
  const starts = Array.from({ length: MAX_COARSEST_ACROSS }, (_, index) => index * cells * stride);
  return starts.flatMap((row) => starts.flatMap((column) => cover(column, row, stride)));
}
