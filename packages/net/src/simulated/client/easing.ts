import type { RecordField } from '../../wire/compound-fields.ts';
import type { AnyValues } from '../../wire/field.ts';

/** After this many time constants less than a millionth of an error is left. */
const FADED = 17;

/**
 * Hides a jump in what is drawn: the difference is added back, and fades. The fade is critically damped, so it
 * begins and ends with no step in speed.
 */
export class Easing {
  private readonly record: RecordField;
  private readonly perMs: number;
  private before: AnyValues | undefined;
  private after: AnyValues | undefined;
  private startMs = Number.NEGATIVE_INFINITY;

  constructor(record: RecordField, perSecond: number) {
    this.record = record;
    this.perMs = perSecond / 1000;
  }

  /** From `nowMs` on, `after` is drawn where `before` was, and then less and less so. */
  start(before: AnyValues, after: AnyValues, nowMs: number): void {
    this.before = this.record.shift(before, before, before, 0, this.before);
    this.after = this.record.shift(after, after, after, 0, this.after);
    this.startMs = nowMs;
  }

  /** Changes `value` in place. */
  apply(value: AnyValues, nowMs: number): void {
    const age = (nowMs - this.startMs) * this.perMs;
    if (age > FADED || !this.before || !this.after) return;
    this.record.shift(value, this.after, this.before, (1 + age) * Math.exp(-age), value);
  }
}
