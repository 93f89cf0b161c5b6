import type { Vec3 } from '../math/vector.ts';

const CELL_M = 8;
/** The grid wraps round, so it needs no bounds. Places a whole lap apart share a cell, and only cost a search. */
const CELLS_A_SIDE = 128;
const WRAP = CELLS_A_SIDE - 1;

/** How many props reach into each square of the ground, so that a follower far from all of them asks the engine nothing. */
export class PropCover {
  readonly #counts = new Int32Array(CELLS_A_SIDE * CELLS_A_SIDE);

  add(centre: Readonly<Vec3>, radiusM: number): void {
    this.#visit(centre, radiusM, 1);
  }

  /** Takes what `add` was given. */
  remove(centre: Readonly<Vec3>, radiusM: number): void {
    this.#visit(centre, radiusM, -1);
  }

  isClear(centre: Readonly<Vec3>, radiusM: number): boolean {
    return this.#visit(centre, radiusM, 0) === 0;
  }

  /** Adds `change` to each cell, and gives their sum. */
  #visit(centre: Readonly<Vec3>, radiusM: number, change: number): number {
    let sum = 0;
    for (let row = cellAt(centre[2] - radiusM); row <= cellAt(centre[2] + radiusM); row++) {
      for (let column = cellAt(centre[0] - radiusM); column <= cellAt(centre[0] + radiusM); column++) {
        const cell = (row & WRAP) * CELLS_A_SIDE + (column & WRAP);
        const count = (this.#counts[cell] as number) + change;
        this.#counts[cell] = count;
        sum += count;
      }
    }
    return sum;
  }
}

/** Always a 32-bit whole number, so that a loop over cells ends whatever it is given. */
function cellAt(metres: number): number {
  return Math.floor(metres / CELL_M) | 0;
}
