import { Box3 } from 'three';

/** The side of a cell at each level, coarsest first. */
const CELL_SIZES_M = [256, 64, 16];
/** More cells than lie along one side of any world. */
const ROW_STRIDE = 2 ** 16;

/**
 * Finds things by where they are. Each is filed under the middle of its box, in cells within cells, and a cell's own
 * box grows to hold them. An item's box must not change while it is in the grid.
 */
export class BoxGrid<Item extends { readonly box: Box3 }> {
  private readonly box = new Box3();
  private readonly level: number;
  private readonly cells = new Map<number, BoxGrid<Item>>();
  private readonly items: Item[] = [];

  constructor(level = 0) {
    this.level = level;
  }

  add(item: Item): void {
    this.box.union(item.box);
    const key = this.keyOf(item);
    if (key === null) {
      this.items.push(item);
      return;
    }
    const cell = this.cells.get(key) ?? new BoxGrid<Item>(this.level + 1);
    this.cells.set(key, cell);
    cell.add(item);
  }

  remove(item: Item): void {
    const key = this.keyOf(item);
    if (key === null) {
      this.items.splice(this.items.lastIndexOf(item), 1);
      return;
    }
    const cell = this.cells.get(key);
    cell?.remove(item);
    if (cell?.items.length === 0 && cell.cells.size === 0) this.cells.delete(key);
  }

  /** Visits each item whose box passes `test`. A box around one that passes must pass too. */
  search(test: (box: Box3) => boolean, visit: (item: Item) => void): void {
    for (const cell of this.cells.values()) if (test(cell.box)) cell.search(test, visit);
    for (const item of this.items) if (test(item.box)) visit(item);
  }

  /** Null at the finest level. */
  private keyOf({ box: { min, max } }: Item): number | null {
    const sizeM = CELL_SIZES_M[this.level];
    if (sizeM === undefined) return null;
    return Math.floor((min.x + max.x) / 2 / sizeM) + ROW_STRIDE * Math.floor((min.z + max.z) / 2 / sizeM);
  }
}
