import type { Kind } from '../snapshot/kind.ts';
import type { HostEntity } from './host-entity.ts';

/** The grid wraps round, so it needs no bounds. Entities a whole lap apart share a cell, and only cost a check. */
const ROWS = 32;
const COLUMNS = 128;
/** A search takes one run of cells from each row. A row costs more to start than a cell does to check, so cells are narrow. */
const ROWS_A_RADIUS = 1;
const COLUMNS_A_RADIUS = 4;

/** The entities of one kind, sorted into cells. */
export class InterestGrid {
  readonly kind: Kind;
  readonly entities: HostEntity[] = [];
  /** Cell `c` holds those from `starts[c]` up to the start of the next. */
  private readonly starts = new Int32Array(ROWS * COLUMNS + 1);
  private readonly rowsAUnit: number;
  private readonly columnsAUnit: number;
  /** In the order of their cells: the slot of each, and its x and z. */
  private slots = new Int32Array(0);
  private places = new Float64Array(0);
  private count = 0;

  constructor(kind: Kind) {
    this.kind = kind;
    // With no radius these are 0, and all share a cell.
    this.rowsAUnit = ROWS_A_RADIUS / kind.viewRadius;
    this.columnsAUnit = COLUMNS_A_RADIUS / kind.viewRadius;
  }

  sortIntoCells(): void {
    const { entities, starts } = this;
    if (this.count === 0 && entities.length === 0) return;
    this.count = entities.length;
    if (this.slots.length < entities.length) {
      this.slots = new Int32Array(2 * entities.length);
      this.places = new Float64Array(4 * entities.length);
    }
    starts.fill(0);
    for (const entity of entities) (starts[this.cellOf(entity)] as number)++;
    for (let cell = 1; cell < starts.length; cell++) (starts[cell] as number) += starts[cell - 1] as number;
    for (const entity of entities) {
      const index = --(starts[this.cellOf(entity)] as number);
      this.slots[index] = entity.slot;
      this.places[2 * index] = entity.x;
      this.places[2 * index + 1] = entity.z;
    }
  }

  /** Adds to `found` the slot of each entity within the view radius of the point that does not carry `mark`. */
  findNew(x: number, z: number, marks: Int32Array, mark: number, found: number[]): void {
    if (this.count === 0) return;
    const reach = this.rowsAUnit === 0 ? 0 : ROWS_A_RADIUS;
    const homeRow = Math.floor(z * this.rowsAUnit);
    const firstColumn = (Math.floor(x * this.columnsAUnit) - COLUMNS_A_RADIUS) & (COLUMNS - 1);
    const endColumn = firstColumn + 2 * COLUMNS_A_RADIUS + 1;
    for (let row = -reach; row <= reach; row++) {
      const rowStart = ((homeRow + row) & (ROWS - 1)) * COLUMNS;
      this.searchCells(rowStart + firstColumn, rowStart + Math.min(endColumn, COLUMNS), x, z, marks, mark, found);
      if (endColumn > COLUMNS) this.searchCells(rowStart, rowStart + endColumn - COLUMNS, x, z, marks, mark, found);
    }
  }

  private searchCells(
    first: number,
    end: number,
    x: number,
    z: number,
    marks: Int32Array,
    mark: number,
    found: number[],
  ): void {
    const { slots, places, starts } = this;
    const square = this.kind.viewRadius * this.kind.viewRadius;
    const endIndex = starts[end] as number;
    for (let index = starts[first] as number; index < endIndex; index++) {
      const slot = slots[index] as number;
      const dx = (places[2 * index] as number) - x;
      const dz = (places[2 * index + 1] as number) - z;
      // One branch that is seldom taken costs far less than two that are as good as random.
      if (Number(dx * dx + dz * dz <= square) & Number(marks[slot] !== mark)) found.push(slot);
    }
  }

  private cellOf({ x, z }: HostEntity): number {
    return (
      (Math.floor(z * this.rowsAUnit) & (ROWS - 1)) * COLUMNS + (Math.floor(x * this.columnsAUnit) & (COLUMNS - 1))
    );
  }
}
