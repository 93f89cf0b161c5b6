import type { Kind } from '../snapshot/kind.ts';
import type { HostEntity } from './host-entity.ts';

/** The grid wraps round, so it needs no bounds. Entities a whole lap apart share a cell, and only cost a check. */
const CELLS_A_SIDE = 64;
const WRAP = CELLS_A_SIDE - 1;
const NONE = -1;

/** The entities of one kind, sorted into cells one view radius wide. */
export class InterestGrid {
  readonly kind: Kind;
  readonly entities: HostEntity[] = [];
  private readonly firstInCell = new Int32Array(CELLS_A_SIDE * CELLS_A_SIDE);
  private nextInCell = new Int32Array(0);

  constructor(kind: Kind) {
    this.kind = kind;
  }

  dropRemoved(): void {
    let kept = 0;
    for (const entity of this.entities) if (!entity.isRemoved) this.entities[kept++] = entity;
    this.entities.length = kept;
  }

  sortIntoCells(): void {
    const { entities, firstInCell } = this;
    const { viewRadius } = this.kind;
    if (!Number.isFinite(viewRadius)) return;
    if (this.nextInCell.length < entities.length) this.nextInCell = new Int32Array(entities.length * 2);
    firstInCell.fill(NONE);
    for (let index = 0; index < entities.length; index++) {
      const { x, z } = entities[index] as HostEntity;
      const cell = cellAt(Math.floor(x / viewRadius), Math.floor(z / viewRadius));
      this.nextInCell[index] = firstInCell[cell] as number;
      firstInCell[cell] = index;
    }
  }

  /** Adds to `found` each entity within the view radius of the point that does not carry `heldMark`. */
  findNew(x: number, z: number, heldMark: number, found: HostEntity[]): void {
    const { entities, firstInCell, nextInCell } = this;
    const { viewRadius } = this.kind;
    if (!Number.isFinite(viewRadius)) {
      for (const entity of entities) if (entity.heldMark !== heldMark) found.push(entity);
      return;
    }
    const column = Math.floor(x / viewRadius);
    const row = Math.floor(z / viewRadius);
    for (let neighbour = 0; neighbour < 9; neighbour++) {
      const cell = cellAt(column - 1 + (neighbour % 3), row - 1 + Math.floor(neighbour / 3));
      for (let index = firstInCell[cell] as number; index !== NONE; index = nextInCell[index] as number) {
        const entity = entities[index] as HostEntity;
        if (entity.heldMark !== heldMark && squaredDistance(entity, x, z) <= viewRadius * viewRadius)
          found.push(entity);
      }
    }
  }
}

function cellAt(column: number, row: number): number {
  return (row & WRAP) * CELLS_A_SIDE + (column & WRAP);
}

export function squaredDistance(entity: HostEntity, x: number, z: number): number {
  const dx = entity.x - x;
  const dz = entity.z - z;
  return dx * dx + dz * dz;
}
