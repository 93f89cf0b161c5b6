import type { AnyValues } from '../../wire/field.ts';
import type { Kind } from '../snapshot/kind.ts';
import { EntityTable } from './entity-table.ts';
import { HostEntity } from './host-entity.ts';
import { InterestGrid } from './interest-grid.ts';
import { ViewLists } from './view-lists.ts';

/** All of a room's entities. */
export class Stage {
  readonly table = new EntityTable();
  readonly lists = new ViewLists();
  readonly kinds: readonly Kind[];
  /** One for each view radius. */
  readonly grids: readonly InterestGrid[];
  /** A radius grows by this factor for an entity that is inside it, so that one on the edge does not flicker. */
  readonly leaveFactor: number;
  /** By kind. */
  private readonly casts: readonly { readonly entities: HostEntity[]; readonly grid: InterestGrid }[];
  /** They join their grids only between sends: game code can run, and spawn, while frames are being written. */
  private readonly spawned: HostEntity[] = [];
  private nextId = 1;
  private lastMark = 0;

  constructor(kinds: readonly Kind[], hysteresis: number) {
    const radii = [...new Set(kinds.map(({ viewRadius }) => viewRadius))];
    this.kinds = kinds;
    this.grids = radii.map((radius) => new InterestGrid(this.table, radius));
    this.casts = kinds.map(({ viewRadius }) => ({
      entities: [],
      grid: this.grids[radii.indexOf(viewRadius)] as InterestGrid,
    }));
    this.leaveFactor = 1 + hysteresis;
  }

  spawn(kindIndex: number, state: AnyValues): HostEntity {
    const kind = this.kinds[kindIndex] as Kind;
    const entity = new HostEntity(this.nextId++, kind, kind.record.round(state));
    this.spawned.push(entity);
    return entity;
  }

  /** Codes every entity's update for this send, and files each by where it now is. */
  prepare(send: number, farEvery: number): void {
    const { table } = this;
    this.lastMark = 0;
    table.beginSend();
    this.lists.beginSend();
    for (const entity of this.spawned.splice(0)) {
      table.add(entity);
      this.casts[entity.kind.index]?.entities.push(entity);
    }
    for (const { entities, grid } of this.casts) {
      this.dropRemoved(entities);
      for (const entity of entities) {
        entity.encode(send, farEvery);
        table.file(entity, this.leaveFactor);
        grid.file(entity.slot);
      }
    }
    for (const grid of this.grids) grid.sortIntoCells();
  }

  newMark(): number {
    return ++this.lastMark;
  }

  private dropRemoved(entities: HostEntity[]): void {
    let kept = 0;
    for (const entity of entities) {
      if (entity.isRemoved) this.table.remove(entity);
      else entities[kept++] = entity;
    }
    if (kept < entities.length) entities.length = kept;
  }
}
