import { BitWriter } from '../../wire/bits.ts';
import type { AnyValues } from '../../wire/field.ts';
import { type Kind, sendsSinceFarUpdate } from '../snapshot/kind.ts';
import { Tier } from '../snapshot/tier.ts';

/** The code of a tier that has no bits in this send. One above this is a `BitWriter`'s `packed`. */
const NO_UPDATE = 0;
/** The code of an update that is too long to pack, or that wakes its entity. */
export const UNUSUAL = -1;

const scratch = new BitWriter();

/** Something that players see. The game changes `state` as it likes; each snapshot sends what differs. */
export interface Entity<State = AnyValues> {
  /** Never reused while the room is open. */
  readonly id: number;
  readonly state: State;
  remove(): void;
}

/** A tier, and the bits of this send's update, which every viewer at that rate is sent. */
export class CodedTier extends Tier {
  /** They are kept only for an unusual code. */
  readonly bits = new BitWriter(16);
  code = NO_UPDATE;
  woke = false;

  advance(state: AnyValues): void {
    const wasAsleep = this.isAsleep;
    const hasUpdate = this.encode(state, scratch.reset());
    this.woke = wasAsleep && hasUpdate;
    if (hasUpdate) this.code = this.woke ? UNUSUAL : (scratch.packed ?? UNUSUAL);
    else this.code = NO_UPDATE;
    if (this.code === UNUSUAL) this.bits.reset().append(scratch);
  }

  skip(): void {
    this.code = NO_UPDATE;
    this.woke = false;
  }
}

export class HostEntity implements Entity {
  readonly id: number;
  readonly kind: Kind;
  readonly state: AnyValues;
  readonly near: CodedTier;
  /** The near tier again, for a kind with no far one. */
  readonly far: CodedTier;
  isRemoved = false;
  /** True in the sends where both tiers are current, the only ones in which a viewer may change between them. */
  isFarDue = false;
  /** On the ground plane, as of this send. */
  x = 0;
  z = 0;
  /** In the stage's table, from its first send. */
  slot = -1;
  private isStarted = false;

  constructor(id: number, kind: Kind, state: AnyValues) {
    this.id = id;
    this.kind = kind;
    this.state = state;
    this.near = new CodedTier(kind.near);
    this.far = kind.hasFarTier ? new CodedTier(kind.far) : this.near;
  }

  remove(): void {
    this.isRemoved = true;
  }

  /** Codes this send's update, once for all viewers. */
  encode(send: number, farEvery: number): void {
    const { state, near, far } = this;
    const { position } = state;
    if (Array.isArray(position)) {
      this.x = finite(position[0]);
      this.z = finite(position[position.length - 1]);
    }
    if (!this.isStarted) {
      this.isStarted = true;
      near.start(state);
      far.start(state);
      return;
    }
    near.advance(state);
    if (far === near) return;
    this.isFarDue = sendsSinceFarUpdate(send, this.id, farEvery) === 0;
    if (this.isFarDue) far.advance(state);
    else far.skip();
  }
}

function finite(coordinate: number): number {
  return Number.isFinite(coordinate) ? coordinate : 0;
}
