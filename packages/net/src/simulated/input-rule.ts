import type { Schema } from '../schema.ts';
import type { AnyValues } from '../wire/field.ts';
import type { Timing } from './timing.ts';

/**
 * What a step does when no input came for it. Host and client both follow this rule, so a client that skips steps
 * still predicts them exactly.
 */
export class InputRule {
  readonly presses: readonly string[];
  private readonly neutral: AnyValues;
  private readonly timing: Timing;
  private last: AnyValues;
  private lastStep: number | null = null;

  constructor(schema: Schema, timing: Timing) {
    this.presses = Object.keys(schema.game.input).filter((key) => schema.game.input[key]?.role === 'press');
    this.neutral = schema.input.initial;
    this.last = this.neutral;
    this.timing = timing;
  }

  applied(step: number, input: AnyValues): void {
    this.last = input;
    this.lastStep = step;
  }

  /** Until the next input. */
  freeze(): void {
    this.lastStep = null;
  }

  /** The last input without its presses, later neutral input, and at last null: the player is frozen. */
  standIn(step: number): AnyValues | null {
    if (this.lastStep === null) return null;
    const missed = step - this.lastStep;
    if (missed > this.timing.freezeSteps) return null;
    if (missed > this.timing.repeatSteps) return this.neutral;
    const repeated = { ...this.last };
    for (const key of this.presses) repeated[key] = false;
    return repeated;
  }
}
