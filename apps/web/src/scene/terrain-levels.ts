/** The ground at each level of detail. Each level has every second sample of the one before. */
import { SEA_LEVEL_M, type Terrain } from '@wingyard/game';
import { TerrainMemo } from './terrain-memo.ts';
import { sampleAt, slopeAt } from './terrain-samples.ts';

/** Ground steeper than this has no road on it. */
const ROAD_SLOPE = 0.3;
/** A coarse vertex sinks by at most this share of its cell's width, so that cliffs keep their shape. */
const MAX_SINK_CELLS = 0.2;

export class TerrainLevel {
  readonly stride: number;
  private readonly terrain: Terrain;
  /** Vertices along one side. The last may lie beyond the terrain's edge. */
  private readonly side: number;
  private readonly heights: Float32Array;

  constructor(terrain: Terrain, stride: number) {
    this.terrain = terrain;
    this.stride = stride;
    this.side = Math.ceil((terrain.samples - 1) / stride) + 1;
    this.heights = stride === 1 ? terrain.heights : this.pickHeights();
    if (stride > 1) this.sinkUnderRoads();
  }

  /** The height of this level's triangles over one of the terrain's own samples. */
  heightAt(column: number, row: number): number {
    const { heights, side, stride } = this;
    const corner = this.cornerOf(column, row);
    const alongX = column / stride - (corner % side);
    const alongZ = row / stride - Math.floor(corner / side);
    const start = heights[corner] as number;
    const end = heights[corner + side + 1] as number;
    const between = heights[alongX > alongZ ? corner + 1 : corner + side] as number;
    return start + (between - start) * Math.max(alongX, alongZ) + (end - between) * Math.min(alongX, alongZ);
  }

  private cornerOf(column: number, row: number): number {
    const { side, stride } = this;
    return Math.min(Math.floor(row / stride), side - 2) * side + Math.min(Math.floor(column / stride), side - 2);
  }

  private pickHeights(): Float32Array {
    const { terrain, side, stride } = this;
    return new Float32Array(side * side).map((_, index) =>
      sampleAt(terrain, (index % side) * stride, Math.floor(index / side) * stride),
    );
  }

  /** A coarse triangle bridges hollows and cuttings, and would bury a road there. So its corners sink until it does not. */
  private sinkUnderRoads(): void {
    const { terrain, side, heights } = this;
    const maxSinkM = MAX_SINK_CELLS * this.stride * terrain.cellM;
    const sinks = new Float32Array(heights.length);
    const corners = [0, 1, side, side + 1];
    for (let row = 0; row < terrain.samples; row++) {
      for (let column = 0; column < terrain.samples; column++) {
        const height = sampleAt(terrain, column, row);
        if (height < SEA_LEVEL_M) continue;
        const buriedM = Math.min(maxSinkM, this.heightAt(column, row) - height);
        if (buriedM <= 0 || slopeAt(terrain, column, row) > ROAD_SLOPE) continue;
        const first = this.cornerOf(column, row);
        for (const corner of corners) sinks[first + corner] = Math.max(sinks[first + corner] as number, buriedM);
      }
    }
    heights.set(heights.map((height, index) => height - (sinks[index] as number)));
  }
}

const LEVELS = new TerrainMemo((terrain, stride: number) => new TerrainLevel(terrain, stride));

/** From full detail up to `coarsestStride`. */
export function createLevels(terrain: Terrain, coarsestStride: number): TerrainLevel[] {
  return Array.from({ length: Math.log2(coarsestStride) + 1 }, (_, level) => LEVELS.get(terrain, 2 ** level));
}
