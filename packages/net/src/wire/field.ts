import type { BitReader, BitWriter } from './bits.ts';
import type { Lane } from './lane.ts';

/** One declared value: its type, its bits on the wire and how it is blended. Make them with `field`. */
export interface Field<T> {
  /** The neutral value: zero, false, empty, or the nearest that the range allows. */
  readonly initial: T;
  /** A copy of `value` as the other side would receive it. */
  round(value: T): T;
  /** @internal Describes the encoding, for the schema hash. */
  readonly signature: string;
  /** @internal */
  write(out: BitWriter, value: T): void;
  /** @internal Throws a WireError unless the bits hold a value in range. */
  read(input: BitReader): T;
  /** @internal False for what `round` would clamp or make up. Absent from fields that take any value, or throw. */
  holds?(value: T): boolean;
  /** @internal Compares two rounded values. */
  equals(first: T, second: T): boolean;
  /**
   * @internal `value + (to - from) * weight`, reusing `into` where it is an object. Interpolation, extrapolation
   * and the easing of errors are all this one operation. Absent from fields that change in steps.
   */
  shift?(value: T, from: T, to: T, weight: number, into?: T): T;
  /** @internal Present on fields that snapshots code as motion. */
  readonly motion?: Motion<T>;
  /** @internal */
  readonly role?: 'press' | 'teleports';
  /** @internal */
  readonly nearOnly?: boolean;
}

/** How a continuous value maps to whole-number lanes. */
export interface Motion<T> {
  readonly lanes: readonly Lane[];
  quantize(value: T, levels: Int32Array, at: number): void;
  restore(levels: Int32Array, at: number, into?: T): T;
}

export type Fields = Readonly<Record<string, Field<unknown>>>;

/** The plain object that a set of fields describes. */
export type Values<F extends Fields> = { -readonly [Key in keyof F]: F[Key]['initial'] };

/** Values whose fields are known only at run time. */
export type AnyValues = Record<string, unknown>;

/** Whether a value is there, and would arrive as what it is, but for the field's precision. */
export function holds<T>(field: Field<T>, value: T): boolean {
  if (value === undefined || value === null) return field.initial === null;
  return field.holds?.(value) ?? true;
}
