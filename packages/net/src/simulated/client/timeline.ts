import type { RecordField } from '../../wire/compound-fields.ts';
import type { AnyValues } from '../../wire/field.ts';

/** Enough for the longest delay at the highest send rate. The oldest is reused, so nothing is allocated. */
const MAX_SAMPLES = 40;
const KEEP_MS = 700;

interface Sample {
  hostMs: number;
  readonly state: AnyValues;
}

/** An entity's recent states, and the curve through them. */
export class Timeline {
  private readonly samples: Sample[] = [];
  private readonly record: RecordField;

  constructor(record: RecordField) {
    this.record = record;
  }

  get newest(): Sample {
    return this.samples[this.samples.length - 1] as Sample;
  }

  /** The state to fill in for `hostMs`. Samples from then on are replaced. */
  add(hostMs: number): AnyValues {
    const { samples } = this;
    while (samples.length > 0 && this.newest.hostMs >= hostMs) samples.pop();
    const hasSpare =
      samples.length >= MAX_SAMPLES || (samples.length > 2 && (samples[1] as Sample).hostMs < hostMs - KEEP_MS);
    const sample = hasSpare ? (samples.shift() as Sample) : { hostMs, state: {} };
    sample.hostMs = hostMs;
    samples.push(sample);
    return sample.state;
  }

  /** Says that the newest state still held at `hostMs`. */
  hold(hostMs: number): void {
    const { state, hostMs: newestMs } = this.newest;
    if (newestMs < hostMs) this.record.shift(state, state, state, 0, this.add(hostMs));
  }

  /** Interpolates, or extrapolates for up to `extrapolateMaxMs`. A lone sample, as when time has gone back, holds. */
  sample(hostMs: number, extrapolateMaxMs: number, into: AnyValues): AnyValues {
    const { samples, record } = this;
    let index = samples.length - 1;
    while (index > 1 && (samples[index - 1] as Sample).hostMs > hostMs) index--;
    const from = samples[index - 1];
    const to = samples[index] as Sample;
    if (!from) return record.shift(to.state, to.state, to.state, 0, into);
    const spanMs = to.hostMs - from.hostMs;
    if (hostMs < to.hostMs) {
      return record.shift(from.state, from.state, to.state, Math.max(0, hostMs - from.hostMs) / spanMs, into);
    }
    return record.shift(to.state, from.state, to.state, Math.min(hostMs - to.hostMs, extrapolateMaxMs) / spanMs, into);
  }
}
