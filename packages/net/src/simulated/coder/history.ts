/**
 * What the coder remembers of each lane: its last four residuals, newest first. A residual is a change of velocity.
 * They sort the lane's next update into one of `CONTEXT_COUNT` contexts.
 */

export const HISTORY_DEPTH = 4;
/** Residuals are remembered up to this size, so that no guess can overflow. */
export const MAX_REMEMBERED = 1023;

/** Rounding alone moves a steady lane's residual by up to this much. */
const CALM_LIMIT = 2;
const CALM_STEPS = 2 * CALM_LIMIT + 1;
const CALM_CONTEXTS = 2 * CALM_STEPS ** HISTORY_DEPTH;

/** The least size in each band after the band of zero. */
const BAND_STARTS = [1, 3, 4, 6, 9, 16, 32, 96];
const BAND_COUNT = 2 * BAND_STARTS.length + 1;
const BANDS = Uint8Array.from({ length: 2 * MAX_REMEMBERED + 1 }, (_, index) => bandOf(index - MAX_REMEMBERED));

export const CONTEXT_COUNT = CALM_CONTEXTS + 3 * BAND_COUNT * BAND_COUNT;

function bandOf(residual: number): number {
  const reached = BAND_STARTS.filter((start) => Math.abs(residual) >= start).length;
  return BAND_STARTS.length + Math.sign(residual) * reached;
}

function clamp(value: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, value));
}

/** Adds `residual` to the history that starts at `at`. The older two only matter up to `CALM_LIMIT`. */
export function remember(history: Int32Array, at: number, residual: number): void {
  history[at + 3] = history[at + 2] as number;
  history[at + 2] = clamp(history[at + 1] as number, CALM_LIMIT);
  history[at + 1] = history[at] as number;
  history[at] = clamp(residual, MAX_REMEMBERED);
}

/** A calm lane is told by its exact residuals, which hold its sub-level phase; a lively one by their rough sizes. */
export function contextOf(history: Int32Array, at: number, velocity: number): number {
  const last = history[at] as number;
  const before = history[at + 1] as number;
  if (last * last + before * before <= 2 * CALM_LIMIT * CALM_LIMIT) {
    const older = (history[at + 2] as number) * CALM_STEPS + (history[at + 3] as number);
    const digits = (last * CALM_STEPS + before) * CALM_STEPS * CALM_STEPS + older;
    return CALM_CONTEXTS / 2 - 1 + 2 * digits + Number(velocity === 0);
  }
  const bands = (BANDS[last + MAX_REMEMBERED] as number) * BAND_COUNT + (BANDS[before + MAX_REMEMBERED] as number);
  return CALM_CONTEXTS + 3 * bands + trend(velocity, last);
}

/** 0 when the lane has stopped or one more such residual would stop it, 1 when it only just set off, otherwise 2. */
function trend(velocity: number, last: number): number {
  if (Math.abs(velocity) > Math.abs(last)) return 2;
  return velocity * last > 0 ? 1 : 0;
}
