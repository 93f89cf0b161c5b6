import type { EntityTable } from './entity-table.ts';

/**
 * The grid wraps round, so it needs no bounds. Entities a whole lap apart share a cell, and only cost a check.
 * Every cell costs a little in each tick, so it is only as large as its entities need. Sizes are powers of two.
 */
const FEWEST_ROWS = 4;
const MOST_ROWS = 128;
/** A search takes one run of cells from each of three rows, which are a radius high. Narrow cells keep the runs short. */
const COLUMNS_A_RADIUS = 8;
/** Far more than rounding can take from a run's width, in cells. */
const SLACK = 0.01;

/** The entities that have one view radius, sorted into cells. */
export class InterestGrid {
  private readonly table: EntityTable;
  private readonly square: number;
  /** With no radius this is 0, and all share a cell. */
  private readonly rowsAUnit: number;
  /** Cell `c` holds those from `starts[c]` up to the start of the next. */
  private starts = new Int32Array(0);
  private rows = 0;
  private columns = 0;
  private readonly filed: number[] = [];
  /** In the order of their cells: the slot of each, and its x and z. */
  private slots = new Int32Array(0);
  private places = new Float64Array(0);
  private isEmpty = true;

  constructor(table: EntityTable, radius: number) {
    this.table = table;
    this.square = radius * radius;
    this.rowsAUnit = 1 / radius;
  }

  /** Call for each entity in each send, once the table has its place. */
  file(slot: number): void {
    this.filed.push(slot);
  }

  sortIntoCells(): void {
    const { filed } = this;
    this.isEmpty = filed.length === 0;
    if (this.isEmpty) return;
    if (this.slots.length < filed.length) this.growFor(filed.length);
    const { starts } = this;
    starts.fill(0);
    for (const slot of filed) (starts[this.cellOf(slot)] as number)++;
    for (let cell = 0, sum = 0; cell < starts.length; cell++) {
      sum += starts[cell] as number;
      starts[cell] = sum;
    }
    for (const slot of filed) {
      const index = --(starts[this.cellOf(slot)] as number);
      this.slots[index] = slot;
      this.places[2 * index] = this.table.xOf(slot);
      this.places[2 * index + 1] = this.table.zOf(slot);
    }
    filed.length = 0;
  }

  private growFor(count: number): void {
    this.slots = new Int32Array(2 * count);
    this.places = new Float64Array(4 * count);
    this.rows = FEWEST_ROWS;
    while (this.rows ** 2 < count && this.rows < MOST_ROWS) this.rows *= 2;
    this.columns = this.rows * COLUMNS_A_RADIUS;
    this.starts = new Int32Array(this.rows * this.columns + 1);
  }

  /**
   * Finds each entity within the radius of `centre` that does not carry `mark`. Their slots go into the table's
   * `found`, after the `count` that are there. Gives the new count.
   */
  findNew(centre: Float64Array, mark: number, count: number): number {
    if (this.isEmpty) return count;
    if (this.rowsAUnit === 0) return this.searchCells(0, 1, centre, mark, count);
    const { rows, columns } = this;
    const column = (centre[0] as number) * this.rowsAUnit * COLUMNS_A_RADIUS;
    const row = (centre[1] as number) * this.rowsAUnit;
    const homeRow = Math.floor(row);
    let found = count;
    for (let side = -1; side <= 1; side++) {
      // In radii, to the row's nearest edge. The circle is narrower there.
      const gap = side * side * Math.abs(row - homeRow - (side + 1) / 2);
      const reach = COLUMNS_A_RADIUS * Math.sqrt(1 - gap * gap) + SLACK;
      const first = Math.floor(column - reach) & (columns - 1);
      const end = (Math.floor(column + reach) & (columns - 1)) + 1;
      const rowStart = ((homeRow + side) & (rows - 1)) * columns;
      if (end <= first) found = this.searchCells(rowStart + first, rowStart + columns, centre, mark, found);
      found = this.searchCells(rowStart + (end <= first ? 0 : first), rowStart + end, centre, mark, found);
    }
    return found;
  }

  private searchCells(first: number, end: number, centre: Float64Array, mark: number, count: number): number {
    const { slots, places, starts, square } = this;
    const { marks, found } = this.table;
    const x = centre[0] as number;
    const z = centre[1] as number;
    const endIndex = starts[end] as number;
    let length = count;
    for (let index = starts[first] as number; index < endIndex; index++) {
      const slot = slots[index] as number;
      const dx = (places[index << 1] as number) - x;
      const dz = (places[(index << 1) | 1] as number) - z;
      // One branch that is seldom taken costs far less than two that are as good as random.
      if (Number(dx * dx + dz * dz <= square) & Number(marks[slot] !== mark)) found[length++] = slot;
    }
    return length;
  }

  private cellOf(slot: number): number {
    const column = Math.floor(this.table.xOf(slot) * this.rowsAUnit * COLUMNS_A_RADIUS);
    const row = Math.floor(this.table.zOf(slot) * this.rowsAUnit);
    return (row & (this.rows - 1)) * this.columns + (column & (this.columns - 1));
  }
}
