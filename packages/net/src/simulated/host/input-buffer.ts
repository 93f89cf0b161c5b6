import type { Schema } from '../../schema.ts';
import type { AnyValues } from '../../wire/field.ts';
import type { InputBatch } from '../input-batch.ts';
import { InputRule } from '../input-rule.ts';
import type { ArrivalReport } from '../snapshot/header.ts';
import type { Timing } from '../timing.ts';

/** Input for a step further ahead than this is discarded. */
const MAX_AHEAD_MS = 2000;
const REPORT_EVERY_SENDS = 4;

/** One connection's inputs, waiting for their steps. Each step takes exactly one, so sending faster gains nothing. */
export class InputBuffer {
  /** The client's hash of its state after the step that was last taken, if it sent one. */
  expectedHash: number | null = null;
  private readonly waiting: { step: number; input: AnyValues; hash: number | null }[] = [];
  private latePresses: Set<string> | null = null;
  private readonly rule: InputRule;
  private readonly timing: Timing;
  private newestStep = -1;
  private tightest: ArrivalReport | null = null;
  private sendsSinceReport = 0;

  constructor(schema: Schema, timing: Timing) {
    this.rule = new InputRule(schema, timing);
    this.timing = timing;
  }

  /** `ranStep` is the last step that the host ran, and `hostMs` is now, on the scale where step 0 is due at 0. */
  receive({ lastStep, inputs, hash }: InputBatch, ranStep: number, hostMs: number): void {
    this.noteArrival({ lastStep, marginMs: lastStep * this.timing.stepMs - hostMs, isProbe: inputs.length === 0 });
    const furthestStep = ranStep + MAX_AHEAD_MS / this.timing.stepMs;
    let step = lastStep - inputs.length;
    for (const input of inputs) {
      step++;
      if (step <= this.newestStep || step > furthestStep) continue;
      this.newestStep = step;
      if (step > ranStep) this.waiting.push({ step, input, hash: step === lastStep ? hash : null });
      else this.noteLatePresses(input);
    }
  }

  /** The input to apply in `step`, or null when the player is frozen. */
  take(step: number): AnyValues | null {
    const due = this.waiting[0]?.step === step ? this.waiting.shift() : undefined;
    this.expectedHash = due?.hash ?? null;
    if (due) this.rule.applied(step, due.input);
    const input = due?.input ?? this.rule.standIn(step);
    if (!input || this.latePresses === null) return input;
    const pressed = { ...input };
    for (const key of this.latePresses) pressed[key] = true;
    this.latePresses = null;
    return pressed;
  }

  /** Call once a snapshot. Now and then it gives the batch that had the least time to spare; a probe, at once. */
  takeReport(): ArrivalReport | null {
    const report = this.tightest;
    if (++this.sendsSinceReport < REPORT_EVERY_SENDS && !report?.isProbe) return null;
    this.sendsSinceReport = 0;
    this.tightest = null;
    return report;
  }

  private noteLatePresses(input: AnyValues): void {
    for (const key of this.rule.presses)
      if (input[key]) this.latePresses = (this.latePresses ?? new Set<string>()).add(key);
  }

  private noteArrival(arrival: ArrivalReport): void {
    const { tightest } = this;
    const isTighter = !tightest || (!tightest.isProbe && arrival.marginMs < tightest.marginMs);
    if (arrival.isProbe || isTighter) this.tightest = arrival;
  }
}
