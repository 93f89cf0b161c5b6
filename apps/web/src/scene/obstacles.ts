import { Box3 } from 'three';
import type { BoxGrid } from './box-grid.ts';

/** Beyond this many, changes are reported as one box around them all. */
const MAX_CHANGES = 256;
const NO_CHANGES: readonly Box3[] = [];

/** Where objects stand, for the ground cover to keep out of. */
export class Obstacles {
  private readonly grid: Pick<BoxGrid<{ box: Box3 }>, 'search'>;
  private changes: Box3[] = [];

  constructor(grid: Pick<BoxGrid<{ box: Box3 }>, 'search'>) {
    this.grid = grid;
  }

  within(area: Box3): Box3[] {
    const found: Box3[] = [];
    this.grid.search(
      (box) => box.intersectsBox(area),
      ({ box }) => found.push(box),
    );
    return found;
  }

  noteChange(box: Box3): void {
    this.changes.push(box);
    if (this.changes.length > MAX_CHANGES)
      this.changes = [this.changes.reduce((all, each) => all.union(each), new Box3())];
  }

  /** Where objects have come or gone since the last call. */
  takeChanges(): readonly Box3[] {
    const { changes } = this;
    if (changes.length === 0) return NO_CHANGES;
    this.changes = [];
    return changes;
  }
}
