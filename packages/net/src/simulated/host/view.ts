/** What one player holds in view, and the writing of their part of each snapshot. */
import { type BitWriter, bitsFor } from '../../wire/bits.ts';
import { EXCEPTION_BITS, Exception } from '../snapshot/kind.ts';
import { PLACE_STRIDE } from './entity-table.ts';
import { type CodedTier, type HostEntity, UNUSUAL } from './host-entity.ts';
import type { Stage } from './stage.ts';

/** In place of a code, for an entity whose new tier's whole state is due. */
const CHANGED_TIER = -2;

// Scratch space for the view that is being written: the code of each entity that stays, and the slots of those that enter.
let dueCodes = new Int32Array(0);
const entering: number[] = [];

export class View {
  /**
   * Twice an entity's slot, and one more while it is far. They are in order of entering. The client keeps the same list,
   * so an update needs no id.
   */
  private readonly held: number[] = [];
  private readonly stage: Stage;
  private x = 0;
  private z = 0;

  constructor(stage: Stage) {
    this.stage = stage;
  }

  clear(): void {
    this.held.length = 0;
  }

  /** With no focus, the view stays where it last was. */
  write(out: BitWriter, focus: HostEntity | null): void {
    if (focus) {
      this.x = focus.x;
      this.z = focus.z;
    }
    if (dueCodes.length < this.held.length) dueCodes = new Int32Array(2 * this.held.length);
    const mark = this.stage.newMark();
    this.writeExceptions(out, mark);
    this.writeUpdates(out);
    this.writeEntering(out, mark);
  }

  /** Leaves in `dueCodes` what each entity that stays is due. */
  private writeExceptions(out: BitWriter, mark: number): void {
    const { held, x, z } = this;
    const { places, codes, nearSquares, marks } = this.stage.table;
    const due = dueCodes;
    const count = held.length;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      let entry = held[index] as number;
      let code = codes[entry] as number;
      const slot = entry >> 1;
      const dx = (places[slot * PLACE_STRIDE] as number) - x;
      const dz = (places[slot * PLACE_STRIDE + 1] as number) - z;
      const square = dx * dx + dz * dz;
      if (!(square <= (places[slot * PLACE_STRIDE + 2] as number))) {
        writeException(out, index, count, Exception.leave);
        continue;
      }
      if (this.isInWrongTier(entry, square, nearSquares[slot] as number)) {
        writeException(out, index, count, Exception.changeTier);
        entry ^= 1;
        code = CHANGED_TIER;
      } else if (code === UNUSUAL && this.tierOf(entry).woke) {
        writeException(out, index, count, Exception.wake);
      }
      marks[slot] = mark;
      due[kept] = code;
      held[kept++] = entry;
    }
    while (held.length > kept) held.pop();
    out.flag(false);
  }

  private isInWrongTier(entry: number, square: number, nearSquare: number): boolean {
    if (nearSquare < 0) return false;
    const { leaveFactor } = this.stage;
    return entry & 1 ? square <= nearSquare : square > nearSquare * leaveFactor * leaveFactor;
  }

  private writeUpdates(out: BitWriter): void {
    const { held } = this;
    for (let index = out.appendPacked(dueCodes, 0, held.length); index < held.length; ) {
      const coded = this.tierOf(held[index] as number);
      if (dueCodes[index] === CHANGED_TIER) coded.tier.writeState(out);
      else out.append(coded.bits);
      index = out.appendPacked(dueCodes, index + 1, held.length);
    }
  }

  private writeEntering(out: BitWriter, mark: number): void {
    const { grids, table } = this.stage;
    for (const grid of grids) grid.findNew(this.x, this.z, table.marks, mark, entering);
    while (entering.length > 0) {
      const { id, slot, kind, x, z } = table.entities[entering.pop() as number] as HostEntity;
      const square = (x - this.x) * (x - this.x) + (z - this.z) * (z - this.z);
      const isFar = kind.hasFarTier && square > kind.fullRateRadius * kind.fullRateRadius;
      const entry = 2 * slot + Number(isFar);
      out.flag(true);
      out.varint(id);
      out.bits(kind.index, bitsFor(grids.length));
      out.flag(isFar);
      this.tierOf(entry).tier.writeState(out);
      this.held.push(entry);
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
