import { approach, clamp } from '../math/scalar.ts';
import { type Controls, MAX_STEER, NEUTRAL_CONTROLS } from './controls.ts';
import { STEP_SECONDS } from './grids.ts';

/** Controls that are within their ranges. */
export interface VehicleControls
  extends Pick<Controls, 'forward' | 'right' | 'climb' | 'run' | 'handbrake' | 'upright' | 'stepUp' | 'stepDown'> {
  /** Nobody is driving. */
  empty: boolean;
}

const STEER_IN_PER_S = 6;
/** Letting go acts sooner than steering, so that a tap of a key is a small correction. */
const STEER_OUT_PER_S = 11;
const MIN_STEER_CHANGE = 0.004;

function within(value: number, limit: number): number {
  return clamp(value || 0, -limit, limit);
}

export function vehicleControls(controls: Controls | null): VehicleControls {
  const given = controls ?? NEUTRAL_CONTROLS;
  const { run, handbrake, upright, stepUp, stepDown } = given;
  const forward = within(given.forward, 1);
  const right = within(given.right, MAX_STEER);
  return { forward, right, climb: within(given.climb, 1), run, handbrake, upright, stepUp, stepDown, empty: !controls };
}

export function easeSteer(steer: number, target: number): number {
  const perSecond = (target - steer) * steer < 0 ? STEER_OUT_PER_S : STEER_IN_PER_S;
  return approach(steer, target, Math.max(MIN_STEER_CHANGE, Math.abs(target - steer) * perSecond * STEP_SECONDS));
}
