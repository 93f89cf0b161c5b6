import { type Controls, STEP_HZ } from '@wingyard/game';
import type { WalkOptions } from './bot-types.ts';
import { distance, heading, type Point } from './steering.ts';

const DEFAULT_WITHIN_M = 0.5;
/** A bot sees its own position late, so it slows down over the last stretch instead of overshooting. */
const SLOWING_M = { walk: 2, run: 5 };
const MIN_FORWARD = 0.2;
const PROGRESS_M = 0.05;
const PATIENCE_SECONDS = 5;

export type WalkStep = 'arrived' | 'blocked' | Pick<Controls, 'forward' | 'look' | 'run'>;

/** Steers toward a target. Call the result once a step. */
export function planWalk(target: Point, options: WalkOptions): (at: Point) => WalkStep {
  const { run = false, withinMetres = DEFAULT_WITHIN_M } = options;
  const slowingM = run ? SLOWING_M.run : SLOWING_M.walk;
  let nearestM = Number.POSITIVE_INFINITY;
  let stepsWithoutProgress = 0;

  return (at) => {
    const leftM = distance(at, target);
    if (leftM <= withinMetres) return 'arrived';
    if (leftM < nearestM - PROGRESS_M) {
      nearestM = leftM;
      stepsWithoutProgress = 0;
    } else if (++stepsWithoutProgress > PATIENCE_SECONDS * STEP_HZ) {
      return 'blocked';
    }
    const forward = Math.min(1, Math.max(MIN_FORWARD, leftM / slowingM));
    return { forward, look: heading(at, target), run };
  };
}
