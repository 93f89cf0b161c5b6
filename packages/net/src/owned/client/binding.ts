import {
  type CorrectionOutcome,
  type INetworkInputDriven,
  type INetworkSyncable,
  isNetworkInputDriven,
  isNetworkSyncable,
  type NetworkApplyContext,
} from '../../correction/syncable.ts';
import { type CorrectionTuning, DEFAULT_CORRECTION_TUNING } from '../../correction/tuning.ts';
import { mergeTuning } from '../settings.ts';
import { misfitMotion } from './motion-check.ts';

type Pack = (value: unknown) => Uint8Array;

/** Every call into a game's entity. What one throws is reported once, and costs only that call. */
export class Binding {
  readonly isEnabled: boolean;
  private readonly id: string;
  private readonly entity: INetworkSyncable;
  private readonly driven: INetworkInputDriven | null;
  private readonly ownTuning: Partial<CorrectionTuning>;
  private readonly onError: (error: unknown) => void;
  private readonly reported = new Set<string>();
  private merged: { from: object; tuning: Readonly<CorrectionTuning> } | null = null;
  private sample: unknown;
  private checkedState: unknown;

  constructor(id: string, entity: INetworkSyncable, onError: (error: unknown) => void) {
    if (!isNetworkSyncable(entity)) {
      throw new TypeError(`The entity "${id}" needs the methods captureNetworkState and applyNetworkState.`);
    }
    this.id = id;
    this.entity = entity;
    this.onError = onError;
    this.isEnabled = entity.isNetworkSyncEnabled ?? true;
    this.driven = this.isEnabled && isNetworkInputDriven(entity) ? entity : null;
    this.ownTuning = { ...entity.networkTuning };
    // Now, so that a bad value throws to whoever registers it.
    mergeTuning(DEFAULT_CORRECTION_TUNING, this.ownTuning);
  }

  get hasFullState(): boolean {
    return this.entity.captureFullNetworkState !== undefined;
  }

  tuningOver(roomTuning: Readonly<CorrectionTuning>): Readonly<CorrectionTuning> {
    if (this.merged?.from !== roomTuning) {
      this.merged = { from: roomTuning, tuning: mergeTuning(roomTuning, this.ownTuning) };
    }
    return this.merged.tuning;
  }

  captureState(pack: Pack): Uint8Array | null {
    return this.attempt('send its state', () => pack(this.entity.captureNetworkState()));
  }

  captureFullState(pack: Pack): Uint8Array | null {
    const { entity } = this;
    return this.attempt('send its full state', () =>
      pack(entity.captureFullNetworkState ? entity.captureFullNetworkState() : entity.captureNetworkState()),
    );
  }

  captureInput(pack: Pack): Uint8Array | null {
    const { driven } = this;
    return driven && this.attempt('send its input', () => pack(driven.captureLocalInput()));
  }

  applyState(state: unknown, context: NetworkApplyContext): CorrectionOutcome | null {
    return this.attempt("take its owner's state", () => {
      if (state !== this.checkedState) this.check(state);
      return this.entity.applyNetworkState(state, context) ?? null;
    });
  }

  applyInput(input: unknown): void {
    this.attempt("take its possessor's input", () => this.driven?.applyRemoteInput(input));
  }

  private check(state: unknown): void {
    this.sample ??= this.entity.captureNetworkState();
    const misfit = misfitMotion(this.sample, state);
    if (misfit) throw new RangeError(`its ${misfit} is out of range, or not shaped like the one here`);
    this.checkedState = state;
  }

  private attempt<T>(what: string, action: () => T): T | null {
    try {
      return action();
    } catch (cause) {
      if (this.reported.has(what)) return null;
      this.reported.add(what);
      const why = cause instanceof Error ? cause.message : String(cause);
      this.onError(new Error(`The entity "${this.id}" could not ${what}: ${why}`, { cause }));
      return null;
    }
  }
}
