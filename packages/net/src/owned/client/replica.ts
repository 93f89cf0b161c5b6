/** The newest that has been heard of one entity, and how it is applied before each step. */
import type { CorrectionOutcome } from '../../correction/syncable.ts';
import type { Setup } from '../settings.ts';
import type { Binding } from './binding.ts';
import { WedgeWatch } from './wedge-watch.ts';

/** Input is dropped once this many keep-alives in a row have failed to come, if the coast window has ended too. */
const INPUT_LASTS_IDLE_SENDS = 2.5;

export interface Heard {
  readonly state: unknown;
  /** On the host's clock. */
  readonly capturedAtMs: number;
  /** On this client's clock. */
  readonly receivedAtMs: number;
}

export interface Moment {
  readonly setup: Setup;
  readonly dt: number;
  readonly nowMs: number;
  /** The time that the local simulation has reached, on the host's clock. */
  readonly hostMs: number;
  count(outcome: CorrectionOutcome | null): void;
}

export class Replica {
  /** True until a first state has been applied, and whenever an exact one is demanded. */
  owesSnap = true;
  readonly wedge = new WedgeWatch();
  private latest: Heard | null = null;
  private full: Heard | null = null;
  /** An unreliable state from before this must not undo the full state that overtook it. */
  private floorMs = Number.NEGATIVE_INFINITY;
  private newInput: { value: unknown } | null = null;
  private isNeutral = true;

  hear(heard: Heard, input: { value: unknown } | null): void {
    if (heard.capturedAtMs < this.floorMs) return;
    this.latest = heard;
    this.newInput = input;
  }

  hearExact(full: Heard | null, latest: Heard | null): void {
    for (const heard of [latest, full]) {
      if (heard && (!this.latest || heard.capturedAtMs >= this.latest.capturedAtMs)) this.latest = heard;
    }
    this.full = full;
    this.floorMs = full?.capturedAtMs ?? this.floorMs;
    this.owesSnap = true;
  }

  /** A new owner's clock may be a little behind the last one's. */
  changeEpoch(): void {
    this.floorMs = Number.NEGATIVE_INFINITY;
    this.newInput = null;
  }

  /** For when the local entity is the truth. */
  forget(): void {
    this.latest = null;
    this.full = null;
    this.owesSnap = false;
    this.wedge.reset();
    this.changeEpoch();
  }

  neutralize(binding: Binding | null): void {
    this.newInput = null;
    this.isNeutral = true;
    binding?.applyInput(null);
  }

  correct(binding: Binding, moment: Moment, isFrozen: boolean): void {
    const { latest, full, owesSnap: snap } = this;
    if (!latest) return;
    const tuning = binding.tuningOver(moment.setup.tuning);
    // A frozen entity is held where it was last seen, as if the coast window were over.
    const leastSilenceMs = isFrozen ? Math.max(tuning.coastMaxMs, tuning.extrapolateMaxMs) + 1 : 0;
    const apply = ({ state, capturedAtMs, receivedAtMs }: Heard) => {
      const ageMs = isFrozen ? 0 : Math.max(0, moment.hostMs - capturedAtMs);
      const sinceReceivedMs = Math.max(leastSilenceMs, moment.nowMs - receivedAtMs);
      const outcome = binding.applyState(state, { ageMs, sinceReceivedMs, dt: moment.dt, snap, tuning });
      moment.count(outcome);
      this.wedge.note(outcome, state, moment.dt, tuning.deadzone);
    };
    if (snap) this.wedge.reset();
    this.owesSnap = false;
    this.full = null;
    if (full && full !== latest) apply(full);
    apply(latest);

    const inputLastsMs = Math.max(tuning.coastMaxMs, (INPUT_LASTS_IDLE_SENDS * 1000) / moment.setup.settings.idleHz);
    this.drive(binding, isFrozen || moment.nowMs - latest.receivedAtMs > inputLastsMs);
  }

  private drive(binding: Binding, isLost: boolean): void {
    const input = this.newInput;
    this.newInput = null;
    if (isLost && !this.isNeutral) this.neutralize(binding);
    if (isLost || !input) return;
    this.isNeutral = false;
    binding.applyInput(input.value);
  }
}
