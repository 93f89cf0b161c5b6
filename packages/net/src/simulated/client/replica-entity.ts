import type { BitReader } from '../../wire/bits.ts';
import type { AnyValues } from '../../wire/field.ts';
import { type Kind, sendsSinceFarUpdate } from '../snapshot/kind.ts';
import { Tier } from '../snapshot/tier.ts';
import type { Timing } from '../timing.ts';
import { Easing } from './easing.ts';
import type { SmoothingOptions } from './smoothing.ts';
import { Timeline } from './timeline.ts';

/** While its delay changes with its tier, an entity's time runs this much fast or slow. */
const TIER_SLEW = 0.25;

/** An entity in a client's view. Its objects are reused: copy what you want to keep. */
export interface RemoteEntity<State = AnyValues> {
  readonly id: number;
  /** What to draw, as of the last `update`. */
  readonly state: Readonly<State>;
  /** As in the newest snapshot that had it. This stays current in a hidden tab. */
  readonly latest: Readonly<State>;
  /** False while it comes at the far rate, without its near-only fields. */
  readonly isNear: boolean;
}

export class ReplicaEntity implements RemoteEntity {
  readonly id: number;
  readonly kind: Kind;
  readonly state: AnyValues = {};
  isNear = true;
  /** What this snapshot's exceptions said of it. */
  exception: number | null = null;
  private tier: Tier;
  private readonly timeline: Timeline;
  private readonly easing: Easing;
  private readonly timing: Timing;
  private readonly extrapolateMaxMs: number;
  private tierDelayMs = 0;
  private drawnAtMs: number | null = null;
  private drawnHostMs = 0;
  /** The newest sample's time, if the last draw had to go past it. */
  private guessedFromMs: number | null = null;

  constructor(id: number, kind: Kind, timing: Timing, smoothing: SmoothingOptions) {
    this.id = id;
    this.kind = kind;
    this.timing = timing;
    this.extrapolateMaxMs = smoothing.extrapolateMaxMs;
    this.tier = new Tier(kind.near);
    this.timeline = new Timeline(kind.record);
    this.easing = new Easing(kind.record, smoothing.blendBackPerSecond);
  }

  get latest(): AnyValues {
    return this.timeline.newest.state;
  }

  private get sendsPerUpdate(): number {
    return this.isNear ? 1 : this.timing.options.farEvery;
  }

  /** Reads its state on entering view, or in a baseline. */
  enter(input: BitReader, isNear: boolean, send: number): void {
    const { sendMs, options } = this.timing;
    this.useTier(isNear).readState(input);
    const updateSend = isNear ? send : send - sendsSinceFarUpdate(send, this.id, options.farEvery);
    this.tier.restorePrevious(this.timeline.add((updateSend - this.sendsPerUpdate) * sendMs));
    this.tier.restore(this.timeline.add(updateSend * sendMs));
    if (this.drawnAtMs === null) this.timeline.sample(updateSend * sendMs, 0, this.state);
  }

  changeTier(input: BitReader, send: number): void {
    this.holdIfAsleep(send);
    this.useTier(!this.isNear).readState(input);
    this.tier.restore(this.timeline.add(send * this.timing.sendMs));
  }

  /** Reads its update, if this send has one for it. */
  update(input: BitReader, send: number, isWoken: boolean): void {
    if (!this.isNear && sendsSinceFarUpdate(send, this.id, this.timing.options.farEvery) !== 0) return;
    if (this.tier.isAsleep && !isWoken) return;
    this.holdIfAsleep(send);
    this.tier.decode(input);
    this.tier.restore(this.timeline.add(send * this.timing.sendMs));
  }

  draw(nearHostMs: number, nowMs: number): void {
    const { timeline, state } = this;
    const hostMs = nearHostMs - this.slewTierDelay(nowMs);
    if (this.drawnAtMs !== null && this.guessedFromMs !== null && this.guessedFromMs !== timeline.newest.hostMs) {
      this.easing.start(state, timeline.sample(this.drawnHostMs, this.extrapolateMaxMs, {}), this.drawnAtMs);
    }
    timeline.sample(hostMs, this.extrapolateMaxMs, state);
    this.easing.apply(state, nowMs);
    this.guessedFromMs = hostMs > timeline.newest.hostMs ? timeline.newest.hostMs : null;
    this.drawnHostMs = hostMs;
    this.drawnAtMs = nowMs;
  }

  private slewTierDelay(nowMs: number): number {
    const wantedMs = (this.sendsPerUpdate - 1) * this.timing.sendMs;
    const limitMs = this.drawnAtMs === null ? wantedMs : (nowMs - this.drawnAtMs) * TIER_SLEW;
    this.tierDelayMs += Math.max(-limitMs, Math.min(limitMs, wantedMs - this.tierDelayMs));
    return this.tierDelayMs;
  }

  private holdIfAsleep(send: number): void {
    if (this.tier.isAsleep) this.timeline.hold((send - this.sendsPerUpdate) * this.timing.sendMs);
  }

  private useTier(isNear: boolean): Tier {
    if (isNear !== this.isNear) this.tier = new Tier(isNear ? this.kind.near : this.kind.far);
    this.isNear = isNear;
    return this.tier;
  }
}
