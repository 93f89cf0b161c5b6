/**
 * What every view needs to know of each entity in one send, packed by slot. A view visits dozens of entities that it
 * shares with few of its neighbours in memory, so this saves it a cache miss for each.
 *
 * An entry is twice a slot for the near tier, and one more for the far.
 */
import type { HostEntity } from './host-entity.ts';

/** An entry's places: x, z, and the squares of the two distances between which it stays as it is. */
export const PLACE_STRIDE = 4;
const X = 0;
const Z = 1;
const INNER = 2;
const OUTER = 3;
/** No square of a distance is this small. */
const NO_BOUND = -1;

export class EntityTable {
  readonly entities: HostEntity[] = [];
  /** By entry. A removed entity is nowhere, and so leaves every view. */
  places = new Float64Array(0);
  codes = new Int32Array(0);
  /** By slot. Set by the view that is being written, to tell what it holds from what is new to it. */
  marks = new Int32Array(0);
  /** Scratch space for that view: the code of each entity that stays, and the slots of those that enter. */
  dueCodes = new Int32Array(0);
  found = new Int32Array(0);
  private readonly freeSlots: number[] = [];
  private leaving: number[] = [];

  add(entity: HostEntity): void {
    entity.slot = this.freeSlots.pop() ?? this.entities.length;
    this.entities[entity.slot] = entity;
    if (entity.slot >= this.marks.length) this.grow(2 * entity.slot + 16);
  }

  /** Its slot is kept for one send, in which every view lets go of it or starts afresh. */
  remove({ slot }: HostEntity): void {
    this.places.fill(Number.NaN, 2 * slot * PLACE_STRIDE, 2 * (slot + 1) * PLACE_STRIDE);
    this.leaving.push(slot);
  }

  beginSend(): void {
    this.marks.fill(0);
    if (this.leaving.length === 0) return;
    for (const slot of this.leaving) this.freeSlots.push(slot);
    this.leaving = [];
  }

  /** A viewer may change its tier only in the sends where both tiers are current. */
  file({ slot, kind, x, z, near, far, isFarDue }: HostEntity, leaveFactor: number): void {
    const { places, codes } = this;
    const leaveRadius = kind.viewRadius * leaveFactor;
    const nearRadius = isFarDue ? kind.fullRateRadius * leaveFactor : leaveRadius;
    const nearAt = 2 * slot * PLACE_STRIDE;
    places[nearAt + X] = x;
    places[nearAt + Z] = z;
    places[nearAt + INNER] = NO_BOUND;
    places[nearAt + OUTER] = nearRadius * nearRadius;
    codes[2 * slot] = near.code;
    const farAt = nearAt + PLACE_STRIDE;
    places[farAt + X] = x;
    places[farAt + Z] = z;
    places[farAt + INNER] = isFarDue ? kind.fullRateRadius * kind.fullRateRadius : NO_BOUND;
    places[farAt + OUTER] = leaveRadius * leaveRadius;
    codes[2 * slot + 1] = far.code;
  }

  xOf(slot: number): number {
    return this.places[2 * slot * PLACE_STRIDE + X] as number;
  }

  zOf(slot: number): number {
    return this.places[2 * slot * PLACE_STRIDE + Z] as number;
  }

  squareFrom(centre: Float64Array, entry: number): number {
    const dx = this.xOf(entry >> 1) - (centre[0] as number);
    const dz = this.zOf(entry >> 1) - (centre[1] as number);
    return dx * dx + dz * dz;
  }

  isOutOfView(entry: number, square: number): boolean {
    return !(square <= (this.places[(entry | 1) * PLACE_STRIDE + OUTER] as number));
  }

  isInWrongTier(entry: number, square: number): boolean {
    const at = entry * PLACE_STRIDE;
    return square <= (this.places[at + INNER] as number) || square > (this.places[at + OUTER] as number);
  }

  private grow(slots: number): void {
    const { places } = this;
    this.places = new Float64Array(2 * slots * PLACE_STRIDE);
    this.places.set(places);
    // These are written anew in each send.
    this.codes = new Int32Array(2 * slots);
    this.marks = new Int32Array(slots);
    this.dueCodes = new Int32Array(slots);
    this.found = new Int32Array(slots);
  }
}
