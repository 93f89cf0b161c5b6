import type { Vec3 } from '../math/vector.ts';

const CELL_M = 8;
/** The grid wraps round, so it needs no bounds. Places a whole lap apart share a cell, and only cost a search. */
const CELLS_A_SIDE = 128;
const WRAP = CELLS_A_SIDE - 1;

/** How many things reach into each square of the ground, so that a mover far from all of them need not search. */
export class Cover {
  readonly #counts = new Int32Array(CELLS_A_SIDE * CELLS_A_SIDE);

  add(centre: Readonly<Vec3>, radiusM: number): void {
    this.#change(centre, radiusM, 1);
  }

  /** Takes what `add` was given. */
  remove(centre: Readonly<Vec3>, radiusM: number): void {
    this.#change(centre, radiusM, -1);
  }

  isClear(centre: Readonly<Vec3>, radiusM: number): boolean {
    for (let row = cellAt(centre[2] - radiusM); row <= cellAt(centre[2] + radiusM); row++) {
      for (let column = cellAt(centre[0] - radiusM); column <= cellAt(centre[0] + radiusM); column++) {
        if (this.#counts[indexOf(column, row)] !== 0) return false;
      }
    }
    return true;
  }

  #change(centre: Readonly<Vec3>, radiusM: number, change: number): void {
    for (let row = cellAt(centre[2] - radiusM); row <= cellAt(centre[2] + radiusM); row++) {
      for (let column = cellAt(centre[0] - radiusM); column <= cellAt(centre[0] + radiusM); column++) {
        (this.#counts[indexOf(column, row)] as number) += change;
      }
    }
  }
}

function indexOf(column: number, row: number): number {
  return (row & WRAP) * CELLS_A_SIDE + (column & WRAP);
}

/** Always a 32-bit whole number, so that a loop over cells ends whatever it is given. */
function cellAt(metres: number): number {
  return Math.floor(metres / CELL_M) | 0;
}
