import { clamp } from '../math/scalar.ts';

const HEIGHT_EASE_PER_S = 15;
/** Enough to smooth a stair. In a long fall, more would leave a figure far behind its body. */
const MAX_LAG_M = 0.5;

/**
 * How far below its body something is drawn, after the body rose by `riseM` in one frame. It is solved for an even
 * rise through the frame, so that the lag is the same at any frame rate.
 */
export function heightLag(lagM: number, riseM: number, elapsedS: number): number {
  const steadyLagM = riseM / elapsedS / HEIGHT_EASE_PER_S;
  return clamp(steadyLagM + (lagM - steadyLagM) * Math.exp(-HEIGHT_EASE_PER_S * elapsedS), -MAX_LAG_M, MAX_LAG_M);
}
