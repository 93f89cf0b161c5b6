/** Time and chance are passed in, so that a test can run hours of play at once and repeat it exactly. */

/** Stops a timer or a subscription. Calling it again does nothing. */
export type Cancel = () => void;

export interface Clock {
  /** Milliseconds since any fixed moment. Never goes back. */
  now(): number;
  /** Calls `callback` once, no sooner than the current task's end. */
  after(delayMs: number, callback: () => void): Cancel;
}

/** Returns a number from 0 up to but not including 1. */
export type Random = () => number;

/** `setTimeout` fires at once when asked for more. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => performance.now(),
  after(delayMs, callback) {
    let timer: ReturnType<typeof setTimeout>;
    const wait = (leftMs: number) => {
      const next = leftMs > LONGEST_TIMEOUT_MS ? () => wait(leftMs - LONGEST_TIMEOUT_MS) : callback;
      timer = setTimeout(next, Math.max(0, Math.min(LONGEST_TIMEOUT_MS, Math.ceil(leftMs))));
    };
    wait(delayMs);
    return () => clearTimeout(timer);
  },
};

/** Fit for tokens. `getRandomValues` is there on plain HTTP pages too, unlike most of `crypto`. */
export const secureRandom: Random = () => (crypto.getRandomValues(new Uint32Array(1))[0] as number) / 2 ** 32;

export function randomUint32(random: Random): number {
  return Math.floor(random() * 2 ** 32);
}

export const NO_TIMER: Cancel = () => {};
