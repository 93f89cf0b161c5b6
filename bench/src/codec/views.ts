import { countedTicks, rangeOf, STRIDE, type Trace, X, Z } from './trace.ts';

const MAX_CELLS_ACROSS = 128;
/** A cell is at least half the radius, so a view reaches this many cells each way. */
const REACH_CELLS = 2;

/** Who sees whom, by distance over the ground, on a uniform grid. Everyone sees themselves. */
export class Views {
  private readonly radius: number;
  private readonly originX: number;
  private readonly originZ: number;
  private readonly cellSize: number;
  private readonly cellsAcross: number;
  /** Cell `c` holds `sorted[cellStarts[c]]` up to the start of the next. */
  private readonly cellStarts: Int32Array;
  private readonly sorted: Int32Array;
  private readonly cells: Int32Array;
  private frame: Float64Array = new Float64Array(0);

  constructor(trace: Trace) {
    const x = rangeOf(trace, X);
    const z = rangeOf(trace, Z);
    const extent = Math.max(x.max - x.min, z.max - z.min);
    this.radius = trace.radius ?? Number.POSITIVE_INFINITY;
    this.originX = x.min;
    this.originZ = z.min;
    this.cellSize = Math.max(this.radius / REACH_CELLS, extent / MAX_CELLS_ACROSS);
    this.cellsAcross = Math.floor(extent / this.cellSize) + 1;
    this.cellStarts = new Int32Array(this.cellsAcross ** 2 + 1);
    this.sorted = new Int32Array(trace.entityCount);
    this.cells = new Int32Array(trace.entityCount);
  }

  /** Sorts the entities of `frame` into their cells. */
  update(frame: Float64Array): void {
    const { cellStarts, cells, sorted } = this;
    this.frame = frame;
    cellStarts.fill(0);
    for (let entity = 0; entity < cells.length; entity++) {
      const column = Math.floor(((frame[entity * STRIDE + X] as number) - this.originX) / this.cellSize);
      const row = Math.floor(((frame[entity * STRIDE + Z] as number) - this.originZ) / this.cellSize);
      const cell = row * this.cellsAcross + column;
      cells[entity] = cell;
      cellStarts[cell] = (cellStarts[cell] as number) + 1;
    }
    for (let cell = 1; cell < cellStarts.length; cell++) {
      cellStarts[cell] = (cellStarts[cell] as number) + (cellStarts[cell - 1] as number);
    }
    for (let entity = 0; entity < cells.length; entity++) {
      const cell = cells[entity] as number;
      const place = (cellStarts[cell] as number) - 1;
      cellStarts[cell] = place;
      sorted[place] = entity;
    }
  }

  /** Writes the entities that `viewer` sees to the start of `seen`, and returns how many they are. */
  collect(viewer: number, seen: Int32Array): number {
    const { cellStarts, cellsAcross, sorted, frame } = this;
    const column = (this.cells[viewer] as number) % cellsAcross;
    const homeRow = ((this.cells[viewer] as number) - column) / cellsAcross;
    const lastRow = Math.min(cellsAcross - 1, homeRow + REACH_CELLS);
    let count = 0;
    for (let row = Math.max(0, homeRow - REACH_CELLS); row <= lastRow; row++) {
      const start = cellStarts[row * cellsAcross + Math.max(0, column - REACH_CELLS)] as number;
      const end = cellStarts[row * cellsAcross + Math.min(cellsAcross, column + REACH_CELLS + 1)] as number;
      for (let place = start; place < end; place++) {
        const entity = sorted[place] as number;
        seen[count] = entity;
        count += Number(squaredDistance(frame, viewer, entity) <= this.radius * this.radius);
      }
    }
    return count;
  }
}

/** How many entities a client sees, on average over the counted ticks. */
export function meanInView(trace: Trace): number {
  const views = new Views(trace);
  const seen = new Int32Array(trace.entityCount);
  let total = 0;
  for (const frame of trace.frames.slice(trace.warm)) {
    views.update(frame);
    for (let viewer = 0; viewer < trace.entityCount; viewer++) total += views.collect(viewer, seen);
  }
  return total / (trace.entityCount * countedTicks(trace));
}

function squaredDistance(frame: Float64Array, from: number, to: number): number {
  const east = (frame[to * STRIDE + X] as number) - (frame[from * STRIDE + X] as number);
  const north = (frame[to * STRIDE + Z] as number) - (frame[from * STRIDE + Z] as number);
  return east * east + north * north;
}
