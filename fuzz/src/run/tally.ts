export type FindingKind = 'crash' | 'hang' | 'memory';

/** A run of inputs. The same one gives the same inputs every time. */
export interface Span {
  readonly seed: number;
  /** The index of the first. */
  readonly from: number;
  readonly count: number;
}

export interface Finding {
  readonly kind: FindingKind;
  readonly detail: string;
  /** From the opening of its scene, and ending with the input at fault. */
  readonly span: Span;
}

const SLOTS = ['accepted', 'refused', 'slowestMs', 'peakBytes', 'cpuMs', 'sceneFrom', 'index', 'isFeeding'] as const;

export type Counts = Record<(typeof SLOTS)[number], number>;

/** Where each count is in a tally's numbers. */
export const SLOT = Object.fromEntries(SLOTS.map((name, at) => [name, at])) as Counts;

/** A run's counts, in memory that the watchdog's thread reads while this one is stuck. */
export class Tally {
  readonly numbers = new Float64Array(new SharedArrayBuffer(SLOTS.length * Float64Array.BYTES_PER_ELEMENT));

  get(name: keyof Counts): number {
    return this.numbers[SLOT[name]] as number;
  }

  set(name: keyof Counts, value: number): void {
    this.numbers[SLOT[name]] = value;
  }
}

export function countsIn(numbers: ArrayLike<number>): Counts {
  return Object.fromEntries(SLOTS.map((name) => [name, numbers[SLOT[name]] ?? 0])) as Counts;
}
