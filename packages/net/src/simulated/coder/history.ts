/**
 * What the coder remembers of a lane: its last four residuals, a residual being a change of velocity. They sort the
 * lane's next update into one of `CONTEXT_COUNT` contexts.
 *
 * A history is one integer. From the lowest bit: the last residual and the one before, in 11 bits each with
 * `MAX_REMEMBERED` added; then the third and the fourth, in 3 bits each with `CALM_LIMIT` added.
 */

export const HISTORY_DEPTH = 4;
const MAX_REMEMBERED = 1023;

/** Rounding alone moves a steady lane's residual by up to this much. */
const CALM_LIMIT = 2;
const CALM_STEPS = 2 * CALM_LIMIT + 1;
const CALM_CONTEXTS = 2 * CALM_STEPS ** HISTORY_DEPTH;

/** The least size in each band after the band of zero. */
const BAND_STARTS = [1, 3, 4, 6, 9, 16, 32, 96];
const BAND_COUNT = 2 * BAND_STARTS.length + 1;

export const CONTEXT_COUNT = CALM_CONTEXTS + 3 * BAND_COUNT * BAND_COUNT;
export const HISTORY_AT_REST = MAX_REMEMBERED | (MAX_REMEMBERED << 11) | (CALM_LIMIT << 22) | (CALM_LIMIT << 25);

// Tables by remembered residual, because branches on noisy residuals cost more than all the rest.
const BANDS = tabulate(bandOf);
const CALM_DIGITS = tabulate((residual) => clamp(residual, CALM_LIMIT) + CALM_LIMIT);

function tabulate(valueFor: (residual: number) => number): Uint8Array {
  return Uint8Array.from({ length: 2 * MAX_REMEMBERED + 1 }, (_, index) => valueFor(index - MAX_REMEMBERED));
}

function bandOf(residual: number): number {
  const reached = BAND_STARTS.filter((start) => Math.abs(residual) >= start).length;
  return BAND_STARTS.length + Math.sign(residual) * reached;
}

function clamp(value: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, value));
}

export function lastOf(history: number): number {
  return (history & 0x7ff) - MAX_REMEMBERED;
}

export function beforeOf(history: number): number {
  return ((history >> 11) & 0x7ff) - MAX_REMEMBERED;
}

/** The residual of `age` updates before the last, as far as it is remembered. */
export function recall(history: number, age: number): number {
  if (age < 2) return age === 0 ? lastOf(history) : beforeOf(history);
  return ((history >> (age === 2 ? 22 : 25)) & 7) - CALM_LIMIT;
}

export function remember(history: number, residual: number): number {
  const last = clamp(residual, MAX_REMEMBERED) + MAX_REMEMBERED;
  const third = CALM_DIGITS[(history >> 11) & 0x7ff] as number;
  return last | ((history & 0x7ff) << 11) | (third << 22) | (((history >> 22) & 7) << 25);
}

/** A calm lane is told by its exact residuals, which hold its phase between levels; a lively one by their sizes. */
export function contextOf(history: number, velocity: number): number {
  const last = lastOf(history);
  const before = beforeOf(history);
  if (last * last + before * before > 2 * CALM_LIMIT * CALM_LIMIT) return livelyContext(last, before, velocity);
  const newer = (last + CALM_LIMIT) * CALM_STEPS + before + CALM_LIMIT;
  const digits = (newer * CALM_STEPS + ((history >> 22) & 7)) * CALM_STEPS + (history >> 25);
  return 2 * digits + Number(velocity === 0);
}

function livelyContext(last: number, before: number, velocity: number): number {
  const bands = (BANDS[last + MAX_REMEMBERED] as number) * BAND_COUNT + (BANDS[before + MAX_REMEMBERED] as number);
  return CALM_CONTEXTS + 3 * bands + trend(velocity, last);
}

/** 0 when the lane has stopped or one more such residual would stop it, 1 when it only just set off, otherwise 2. */
function trend(velocity: number, last: number): number {
  if (Math.abs(velocity) > Math.abs(last)) return 2;
  return Math.imul(velocity, last) > 0 ? 1 : 0;
}
