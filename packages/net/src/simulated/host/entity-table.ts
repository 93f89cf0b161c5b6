/**
 * What every view needs to know of each entity in one send, packed by slot. A view visits dozens of entities that it
 * shares with few of its neighbours in memory, so this saves it a cache miss for each.
 */
import type { HostEntity } from './host-entity.ts';

/** A slot's three places: x, z, and the square of the distance at which it leaves a view. */
export const PLACE_STRIDE = 4;

export class EntityTable {
  readonly entities: HostEntity[] = [];
  /** A removed entity is nowhere, and so leaves every view. */
  places = new Float64Array(0);
  /** At twice the slot for the near tier, and one more for the far. */
  codes = new Int32Array(0);
  /** The square of its full-rate radius, in the sends where a viewer may change its tier. Otherwise negative. */
  nearSquares = new Float64Array(0);
  /** Set by the view that is being written, to tell what it holds from what is new to it. */
  marks = new Int32Array(0);
  private readonly freeSlots: number[] = [];
  private leaving: number[] = [];

  add(entity: HostEntity): void {
    entity.slot = this.freeSlots.pop() ?? this.entities.length;
    this.entities[entity.slot] = entity;
    if (entity.slot >= this.marks.length) this.grow(2 * entity.slot + 16);
  }

  /** Its slot is kept for one send, in which every view lets go of it or starts afresh. */
  remove({ slot }: HostEntity): void {
    this.places[slot * PLACE_STRIDE] = Number.NaN;
    this.leaving.push(slot);
  }

  beginSend(): void {
    this.marks.fill(0);
    if (this.leaving.length === 0) return;
    for (const slot of this.leaving) this.freeSlots.push(slot);
    this.leaving = [];
  }

  file({ slot, kind, x, z, near, far, isFarDue }: HostEntity, leaveFactor: number): void {
    const leaveRadius = kind.viewRadius * leaveFactor;
    this.places[slot * PLACE_STRIDE] = x;
    this.places[slot * PLACE_STRIDE + 1] = z;
    this.places[slot * PLACE_STRIDE + 2] = leaveRadius * leaveRadius;
    this.codes[2 * slot] = near.code;
    this.codes[2 * slot + 1] = far.code;
    this.nearSquares[slot] = isFarDue ? kind.fullRateRadius * kind.fullRateRadius : -1;
  }

  private grow(slots: number): void {
    const { places } = this;
    this.places = new Float64Array(slots * PLACE_STRIDE);
    this.places.set(places);
    // These three are written anew in each send.
    this.codes = new Int32Array(2 * slots);
    this.nearSquares = new Float64Array(slots);
    this.marks = new Int32Array(slots);
  }
}
