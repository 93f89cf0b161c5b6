/** The local player over one connection: paces their steps, sends their input and smooths what is drawn. */
import type { Schema } from '../../schema.ts';
import type { AnyValues } from '../../wire/field.ts';
import { encodeBatch, hashState } from '../input-batch.ts';
import type { SnapshotHeader } from '../snapshot/header.ts';
import type { Timing } from '../timing.ts';
import type { Easing } from './easing.ts';
import { MAX_FRAME_MS, Pace } from './pace.ts';
import { type Move, Prediction } from './prediction.ts';

export interface OwnPlayerParts {
  readonly schema: Schema;
  readonly timing: Timing;
  readonly move: Move | undefined;
  /** Filled in place. It and `easing` outlive the connection, so a resume shows no jump. */
  readonly drawn: AnyValues;
  readonly easing: Easing;
  send(payload: Uint8Array): void;
  corrected(before: AnyValues, after: AnyValues): void;
}

export class OwnPlayer {
  readonly prediction: Prediction;
  readonly pace: Pace;
  private readonly parts: OwnPlayerParts;
  private readonly undrawn: AnyValues = {};
  private unsent: AnyValues[] = [];
  private hostStep: number;
  private stepFraction = 1;
  private updatedAtMs: number;

  constructor(parts: OwnPlayerParts, start: { step: number; state: AnyValues }, nowMs: number) {
    this.parts = parts;
    this.prediction = new Prediction(parts.schema, parts.timing, parts.move, start);
    this.pace = new Pace(parts.timing.stepMs);
    this.hostStep = start.step;
    this.updatedAtMs = nowMs;
    this.hideJump();
  }

  /** The moment that is drawn. */
  get drawnStep(): number {
    return this.prediction.step - 1 + this.stepFraction;
  }

  receive({ step, ownState, report }: SnapshotHeader, nowMs: number, bestRoundTripMs: number): void {
    this.hostStep = step;
    if (report) this.pace.reported(report, nowMs, bestRoundTripMs);
    this.pace.heard(step, nowMs);
    if (!ownState) {
      // The step before the current one stays, to be drawn from.
      this.prediction.confirm(Math.min(step, this.prediction.step - 1));
      return;
    }
    // These inputs are too late to apply, but their presses still count.
    if (step > this.prediction.step) this.sendBatch(this.prediction.step, nowMs);
    const before = this.prediction.current;
    this.prediction.skipTo(step);
    const differed = this.prediction.reconcile(step, ownState);
    this.hideJump();
    if (differed && this.parts.move) this.parts.corrected(before, this.prediction.current);
  }

  /** Runs the steps that are due. `silenceMs` is how long the host has not been heard. Null runs none. */
  update(readInput: ((step: number) => AnyValues) | null, nowMs: number, silenceMs: number): void {
    const { freezeAfterMs } = this.parts.timing.options;
    const elapsedMs = nowMs - this.updatedAtMs;
    const isCutOff = !readInput || silenceMs > freezeAfterMs;
    const hasPaused = !readInput || elapsedMs > freezeAfterMs;
    if (hasPaused) this.pace.distrust();
    else if (isCutOff) this.waitOutSilence();
    if (!isCutOff) this.runDueSteps(readInput, nowMs, elapsedMs);
    this.updatedAtMs = nowMs;
    this.blend(this.parts.drawn);
    this.parts.easing.apply(this.parts.drawn, nowMs);
  }

  private waitOutSilence(): void {
    this.pace.forget();
    this.prediction.freeze();
  }

  private runDueSteps(readInput: (step: number) => AnyValues, nowMs: number, elapsedMs: number): void {
    const { prediction, pace } = this;
    const { schema, timing } = this.parts;
    if (pace.needsProbe) this.probe(nowMs);
    pace.recall(this.hostStep, nowMs);
    const clock = pace.read(nowMs, elapsedMs);
    // A clock behind the host's own could never feed it, nor learn that from a report.
    if (clock !== null && clock < this.hostStep) pace.distrust();
    if (clock === null || clock < this.hostStep || clock < prediction.step) return;

    // Input for steps much older than the clock would arrive too late, and would be stale.
    const dueStep = Math.floor(clock);
    const freshMs = Math.min(pace.jumped ? elapsedMs : MAX_FRAME_MS, MAX_FRAME_MS);
    const lastSkipped = dueStep - Math.max(1, Math.round(freshMs / timing.stepMs));
    const skips = lastSkipped > prediction.step;
    if (skips) {
      this.sendBatch(prediction.step, nowMs);
      prediction.skipTo(lastSkipped);
      this.stepFraction = 1;
      this.hideJump();
    }

    while (prediction.step < dueStep) {
      const input = schema.input.round(readInput(prediction.step + 1));
      prediction.run(input);
      this.unsent.push(input);
    }
    this.stepFraction = clock - dueStep;
    this.sendBatch(dueStep - (dueStep % timing.stepsPerSend), nowMs);
  }

  private probe(nowMs: number): void {
    this.pace.probeSent(nowMs);
    this.parts.send(encodeBatch(this.parts.schema.input, { lastStep: this.hostStep, inputs: [], hash: null }));
  }

  private sendBatch(lastStep: number, nowMs: number): void {
    const { schema, move } = this.parts;
    const count = this.unsent.length - (this.prediction.step - lastStep);
    if (count <= 0) return;
    const hash = move ? hashState(schema.state, this.prediction.stateAfter(lastStep)) : null;
    this.pace.batchSent(lastStep, nowMs);
    this.parts.send(encodeBatch(schema.input, { lastStep, inputs: this.unsent.splice(0, count), hash }));
  }

  /** Draws between the last two steps, so that any frame rate is smooth. */
  private blend(into: AnyValues): AnyValues {
    const { previous, current } = this.prediction;
    return this.parts.schema.state.shift(current, current, previous, 1 - this.stepFraction, into);
  }

  /** The simulation has changed at once. Keep drawing where the last frame did, and ease from there. */
  private hideJump(): void {
    this.parts.easing.start(this.parts.drawn, this.blend(this.undrawn), this.updatedAtMs);
  }
}
