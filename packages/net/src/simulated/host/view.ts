/** What one player holds in view, and the writing of their part of each snapshot. */
import { type BitWriter, bitsFor } from '../../wire/bits.ts';
import { EXCEPTION_BITS, Exception } from '../snapshot/kind.ts';
import { PLACE_STRIDE } from './entity-table.ts';
import { type CodedTier, type HostEntity, UNUSUAL } from './host-entity.ts';
import type { Stage } from './stage.ts';

/** In place of a code, for an entity whose new tier's whole state is due. */
const CHANGED_TIER = -2;

/** Scratch space: the x and z of the view that is being written. */
const centre = new Float64Array(2);

/**
 * A view's list has an entry for each entity: twice its slot, and one more while it is far. They are in order of
 * entering. The client keeps the same list, so an update needs no id.
 */
export class View {
  private readonly stage: Stage;
  /** Where its list is in the stage's. */
  private start = 0;
  private count = 0;
  private x = 0;
  private z = 0;

  constructor(stage: Stage) {
    this.stage = stage;
  }

  clear(): void {
    this.count = 0;
  }

  /** With no focus, the view stays where it last was. */
  aim(focus: HostEntity | null): void {
    if (!focus) return;
    this.x = focus.x;
    this.z = focus.z;
  }

  write(out: BitWriter): void {
    const { lists, table } = this.stage;
    const { start, count } = this;
    const mark = this.stage.newMark();
    centre[0] = this.x;
    centre[1] = this.z;
    lists.makeRoom(table.entities.length);
    this.start = lists.end;
    this.count = 0;
    for (let index = this.keepUsual(start, 0, count, mark); index < count; ) {
      const exception = this.reviewEntry(lists.before[start + index] as number, mark);
      if (exception !== null) writeException(out, index, count, exception);
      index = this.keepUsual(start, index + 1, count, mark);
    }
    out.flag(false);
    this.writeUpdates(out);
    this.writeEntering(out, mark);
    lists.end += this.count;
  }

  /**
   * Keeps entries from `first` on, up to one that needs more than its usual update, and gives that one's index.
   * It calls nothing, which lets the engine make a tight loop of it.
   */
  private keepUsual(start: number, first: number, end: number, mark: number): number {
    const { before, now } = this.stage.lists;
    const { places, codes, marks, dueCodes } = this.stage.table;
    const x = centre[0] as number;
    const z = centre[1] as number;
    const newStart = this.start;
    let kept = this.count;
    let index = first;
    for (; index < end; index++) {
      const entry = before[start + index] as number;
      const code = codes[entry] as number;
      const at = entry * PLACE_STRIDE;
      const dx = (places[at] as number) - x;
      const dz = (places[at + 1] as number) - z;
      const square = dx * dx + dz * dz;
      if (code === UNUSUAL || square <= (places[at + 2] as number) || !(square <= (places[at + 3] as number))) break;
      marks[entry >> 1] = mark;
      dueCodes[kept] = code;
      now[newStart + kept++] = entry;
    }
    this.count = kept;
    return index;
  }

  /** Keeps the entry unless it leaves, and gives what the client must be told of it, if anything. */
  private reviewEntry(entry: number, mark: number): number | null {
    const { table } = this.stage;
    const square = table.squareFrom(centre, entry);
    if (table.isOutOfView(entry, square)) return Exception.leave;
    if (table.isInWrongTier(entry, square)) {
      this.keep(entry ^ 1, CHANGED_TIER, mark);
      return Exception.changeTier;
    }
    this.keep(entry, UNUSUAL, mark);
    return this.tierOf(entry).woke ? Exception.wake : null;
  }

  private keep(entry: number, code: number, mark: number): void {
    const { lists, table } = this.stage;
    table.marks[entry >> 1] = mark;
    table.dueCodes[this.count] = code;
    lists.now[this.start + this.count++] = entry;
  }

  private writeUpdates(out: BitWriter): void {
    const { start, count } = this;
    const { dueCodes } = this.stage.table;
    for (let index = out.appendPacked(dueCodes, 0, count); index < count; ) {
      const coded = this.tierOf(this.stage.lists.now[start + index] as number);
      if (dueCodes[index] === CHANGED_TIER) coded.writeState(out);
      else out.append(coded.bits);
      index = out.appendPacked(dueCodes, index + 1, count);
    }
  }

  private writeEntering(out: BitWriter, mark: number): void {
    const { grids, kinds, lists, table } = this.stage;
    let entering = 0;
    for (const grid of grids) entering = grid.findNew(centre, mark, entering);
    while (entering > 0) {
      const { id, slot, kind } = table.entities[table.found[--entering] as number] as HostEntity;
      const isFar = kind.hasFarTier && table.squareFrom(centre, 2 * slot) > kind.fullRateRadius * kind.fullRateRadius;
      const entry = 2 * slot + Number(isFar);
      out.flag(true);
      out.varint(id);
      out.bits(kind.index, bitsFor(kinds.length));
      out.flag(isFar);
      this.tierOf(entry).writeState(out);
      lists.now[this.start + this.count++] = entry;
    }
    out.flag(false);
  }

  private tierOf(entry: number): CodedTier {
    const entity = this.stage.table.entities[entry >> 1] as HostEntity;
    return entry & 1 ? entity.far : entity.near;
  }
}

function writeException(out: BitWriter, index: number, count: number, exception: number): void {
  out.flag(true);
  out.bits(index, bitsFor(count));
  out.bits(exception, EXCEPTION_BITS);
}
