import { BitWriter } from '../../wire/bits.ts';
import type { AnyValues } from '../../wire/field.ts';
import { type Kind, type Layout, sendsSinceFarUpdate } from '../snapshot/kind.ts';
import { Tier } from '../snapshot/tier.ts';

/** Something that players see. The game changes `state` as it likes; each snapshot sends what differs. */
export interface Entity<State = AnyValues> {
  /** Never reused while the room is open. */
  readonly id: number;
  readonly state: State;
  remove(): void;
}

/** A tier, and the bits of this send's update, which every viewer at that rate is sent. */
export class CodedTier {
  readonly tier: Tier;
  readonly bits = new BitWriter(16);
  hasUpdate = false;
  woke = false;

  constructor(layout: Layout) {
    this.tier = new Tier(layout);
  }

  encode(state: AnyValues): void {
    const wasAsleep = this.tier.isAsleep;
    this.hasUpdate = this.tier.encode(state, this.bits.reset());
    this.woke = wasAsleep && this.hasUpdate;
  }

  skip(): void {
    this.hasUpdate = false;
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
  /** Set by the view that is being written, to tell what it holds from what is new to it. */
  heldMark = 0;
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
    if (Array.isArray(state.position)) {
      this.x = state.position[0] || 0;
      this.z = state.position[state.position.length - 1] || 0;
    }
    if (!this.isStarted) {
      this.isStarted = true;
      near.tier.start(state);
      far.tier.start(state);
      return;
    }
    near.encode(state);
    if (far === near) return;
    this.isFarDue = sendsSinceFarUpdate(send, this.id, farEvery) === 0;
    if (this.isFarDue) far.encode(state);
    else far.skip();
  }
}
