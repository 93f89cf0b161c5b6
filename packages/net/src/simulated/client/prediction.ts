import type { Schema } from '../../schema.ts';
import type { RecordField } from '../../wire/compound-fields.ts';
import type { AnyValues } from '../../wire/field.ts';
import { InputRule } from '../input-rule.ts';
import type { Step } from '../step.ts';
import type { Timing } from '../timing.ts';

export type Move = (state: AnyValues, input: AnyValues, step: Step) => AnyValues;

interface PredictedStep {
  readonly step: number;
  readonly input: AnyValues;
  state: AnyValues;
}

/** The player's own state, run ahead of the host, with the steps that the host has not yet spoken for. */
export class Prediction {
  /** The last step that was run or skipped. */
  step: number;
  private confirmed: AnyValues;
  /** Steps in which the player was frozen have no entry. Each snapshot trims it to about one round trip. */
  private readonly history: PredictedStep[] = [];
  private readonly rule: InputRule;
  private readonly record: RecordField;
  private readonly move: Move | undefined;
  private readonly stepSeconds: number;

  constructor(schema: Schema, timing: Timing, move: Move | undefined, start: { step: number; state: AnyValues }) {
    this.rule = new InputRule(schema, timing);
    this.record = schema.state;
    this.move = move;
    this.stepSeconds = timing.stepSeconds;
    this.step = start.step;
    this.confirmed = start.state;
  }

  get current(): AnyValues {
    return this.history.at(-1)?.state ?? this.confirmed;
  }

  get previous(): AnyValues {
    return this.stateAfter(this.step - 1);
  }

  stateAfter(step: number): AnyValues {
    return this.history.findLast((entry) => entry.step <= step)?.state ?? this.confirmed;
  }

  run(input: AnyValues): void {
    this.rule.applied(this.step + 1, input);
    this.advance(input);
  }

  /** In a silence the latest input has not reached the host either, so it has frozen the player by now. */
  freeze(): void {
    this.rule.freeze();
  }

  /** Passes over steps that will have no input, doing in them what the host will. */
  skipTo(step: number): void {
    while (this.step < step) {
      const input = this.rule.standIn(this.step + 1);
      if (input) this.advance(input);
      else this.step = step;
    }
  }

  /** The host has run `step` and did not object, or is about to. */
  confirm(step: number): void {
    while ((this.history[0]?.step ?? Number.POSITIVE_INFINITY) <= step) {
      this.confirmed = (this.history.shift() as PredictedStep).state;
    }
  }

  /** Takes the host's state after a step that has been run, and replays the rest. False if it was as predicted. */
  reconcile(step: number, state: AnyValues): boolean {
    this.confirm(step);
    if (this.record.equals(this.confirmed, state)) return false;
    this.confirmed = state;
    let replayed = state;
    for (const entry of this.history) {
      replayed = this.moved(replayed, entry.input, entry.step, true);
      entry.state = replayed;
    }
    return true;
  }

  private advance(input: AnyValues): void {
    const step = ++this.step;
    this.history.push({ step, input, state: this.moved(this.current, input, step, false) });
  }

  /** `move` gets a copy, so that one that changes its argument does not rewrite history. */
  private moved(state: AnyValues, input: AnyValues, number: number, isReplay: boolean): AnyValues {
    const { move, record } = this;
    const step = { number, seconds: this.stepSeconds, isReplay };
    return move ? record.round(move(record.round(state), input, step)) : state;
  }
}
