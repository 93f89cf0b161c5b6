import { WireError } from '../wire/bits.ts';
import { decode, encode, record } from '../wire/compound-fields.ts';
import { integer } from '../wire/discrete-fields.ts';
import type { Values } from '../wire/field.ts';

const timingFields = {
  stepHz: integer({ min: 20, max: 60 }),
  sendHz: integer({ min: 1, max: 60 }),
  farEvery: integer({ min: 1, max: 16 }),
  repeatInputMs: integer({ max: 60_000 }),
  freezeAfterMs: integer({ min: 1, max: 60_000 }),
};
const timingRecord = record(timingFields);

export interface TimingOptions {
  /** Steps a second, from 20 to 60. Default 60. */
  stepHz: number;
  /** Snapshots and input batches a second. It must divide `stepHz`. Default 20. */
  sendHz: number;
  /** Far entities are in one snapshot out of this many, up to 16. Default 4. */
  farEvery: number;
  /** How long a missing input is replaced by the last one, before neutral input. Default 500. */
  repeatInputMs: number;
  /** How long without input until a player is frozen, and without news until a client stops. Default 1,000. */
  freezeAfterMs: number;
}

export const DEFAULT_TIMING: TimingOptions = {
  stepHz: 60,
  sendHz: 20,
  farEvery: 4,
  repeatInputMs: 500,
  freezeAfterMs: 1000,
};

/** A room's rates. The host sends them in its welcome, so a client needs no setting of its own. */
export class Timing {
  readonly options: TimingOptions;
  readonly stepMs: number;
  readonly stepSeconds: number;
  readonly sendMs: number;
  readonly stepsPerSend: number;
  readonly repeatSteps: number;
  readonly freezeSteps: number;

  constructor(options: TimingOptions) {
    const fault = findFault(options);
    if (fault) throw new RangeError(fault);
    this.options = options;
    this.stepMs = 1000 / options.stepHz;
    this.stepSeconds = 1 / options.stepHz;
    this.sendMs = 1000 / options.sendHz;
    this.stepsPerSend = options.stepHz / options.sendHz;
    this.repeatSteps = Math.round(options.repeatInputMs / this.stepMs);
    this.freezeSteps = Math.round(options.freezeAfterMs / this.stepMs);
  }

  static decode(payload: Uint8Array): Timing {
    const options = decode(timingRecord, payload);
    if (findFault(options)) throw new WireError("the room's rates do not fit together");
    return new Timing(options);
  }

  encode(): Uint8Array {
    return encode(timingRecord, this.options);
  }
}

function findFault(options: Values<typeof timingFields>): string | null {
  for (const [key, field] of Object.entries(timingFields)) {
    const value = options[key as keyof TimingOptions];
    if (field.round(value) === value) continue;
    return `The option ${key} must be a whole number from ${field.round(0)} to ${field.round(2 ** 32)}, not ${value}.`;
  }
  const { stepHz, sendHz } = options;
  return stepHz % sendHz === 0 ? null : `The option sendHz (${sendHz}) must divide stepHz (${stepHz}).`;
}
