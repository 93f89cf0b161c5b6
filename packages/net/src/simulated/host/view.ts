/** What one player holds in view, and the writing of their part of each snapshot. */
import { type BitWriter, bitsFor } from '../../wire/bits.ts';
import { EXCEPTION_BITS, Exception } from '../snapshot/kind.ts';
import type { CodedTier, HostEntity } from './host-entity.ts';
import { squaredDistance } from './interest-grid.ts';
import type { Stage } from './stage.ts';

interface Held {
  readonly entity: HostEntity;
  coded: CodedTier;
  changedTier: boolean;
}

const entering: HostEntity[] = [];

export class View {
  /** In order of entering. The client keeps the same list, so an update needs no id. */
  private readonly held: Held[] = [];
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
    const mark = this.stage.newMark();
    this.writeExceptions(out, mark);
    this.writeUpdates(out);
    this.writeEntering(out, mark);
  }

  private writeExceptions(out: BitWriter, mark: number): void {
    const { held } = this;
    const indexBits = bitsFor(held.length);
    let kept = 0;
    for (let index = 0; index < held.length; index++) {
      const entry = held[index] as Held;
      const exception = this.exceptionFor(entry);
      if (exception !== null) {
        out.flag(true);
        out.bits(index, indexBits);
        out.bits(exception, EXCEPTION_BITS);
      }
      if (exception === Exception.leave) continue;
      entry.changedTier = exception === Exception.changeTier;
      entry.entity.heldMark = mark;
      held[kept++] = entry;
    }
    if (kept < held.length) held.length = kept;
    out.flag(false);
  }

  private exceptionFor({ entity, coded }: Held): number | null {
    const { leaveFactor } = this.stage;
    const squared = squaredDistance(entity, this.x, this.z);
    const viewRadius = entity.kind.viewRadius * leaveFactor;
    if (entity.isRemoved || squared > viewRadius * viewRadius) return Exception.leave;
    if (entity.isFarDue) {
      const isNear = coded === entity.near;
      const nearRadius = entity.kind.fullRateRadius * (isNear ? leaveFactor : 1);
      if (isNear !== squared <= nearRadius * nearRadius) return Exception.changeTier;
    }
    return coded.woke ? Exception.wake : null;
  }

  private writeUpdates(out: BitWriter): void {
    for (const entry of this.held) {
      const { entity, coded } = entry;
      if (entry.changedTier) {
        entry.coded = coded === entity.near ? entity.far : entity.near;
        entry.coded.tier.writeState(out);
      } else if (coded.hasUpdate) {
        out.append(coded.bits);
      }
    }
  }

  private writeEntering(out: BitWriter, mark: number): void {
    const { grids } = this.stage;
    for (const grid of grids) grid.findNew(this.x, this.z, mark, entering);
    for (let entity = entering.pop(); entity; entity = entering.pop()) {
      const { index, hasFarTier, fullRateRadius } = entity.kind;
      const isFar = hasFarTier && squaredDistance(entity, this.x, this.z) > fullRateRadius * fullRateRadius;
      const coded = isFar ? entity.far : entity.near;
      out.flag(true);
      out.varint(entity.id);
      out.bits(index, bitsFor(grids.length));
      out.flag(isFar);
      coded.tier.writeState(out);
      this.held.push({ entity, coded, changedTier: false });
    }
    out.flag(false);
  }
}
