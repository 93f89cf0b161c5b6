import { Box3, type Matrix4 } from 'three';
import type { BoxGrid } from './box-grid.ts';
import type { Drawable } from './drawable.ts';

/** Beyond this many, changes are reported as one box around them all. */
const MAX_CHANGES = 256;
const NO_CHANGES: readonly Box3[] = [];

/** A placed object. Its box is in the world, and its shape in its own space. */
export interface Obstacle {
  readonly box: Box3;
  readonly matrix: Matrix4;
  readonly isProp?: boolean;
  readonly family: { readonly shape: { readonly box: Box3; readonly parts: readonly { drawable: Drawable }[] } };
}

/** Where objects stand, for the ground to be shaded by, and its cover to keep out of. Props come and go, so they are left out. */
export class Obstacles {
  private readonly grid: Pick<BoxGrid<Obstacle>, 'search'>;
  private changes: Box3[] = [];

  constructor(grid: Pick<BoxGrid<Obstacle>, 'search'>) {
    this.grid = grid;
  }

  within(area: Box3): Obstacle[] {
    const found: Obstacle[] = [];
    this.grid.search(
      (box) => box.intersectsBox(area),
      (obstacle) => obstacle.isProp || found.push(obstacle),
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
