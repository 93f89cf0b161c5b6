/** Springs and rounding never come quite to rest, so a vehicle that has been calm for long enough keeps its state. */
import { length2 } from '../math/scalar.ts';
import { wrapAngle } from '../math/trig.ts';
import { difference, length3 } from '../math/vector.ts';
import { LINEAR_GRID, STEP_SECONDS } from './grids.ts';
import { GRAVITY_M_S2 } from './suspension.ts';
import type { VehicleControls } from './vehicle-controls.ts';
import { VEHICLE_LIMITS, type VehicleState } from './vehicle-state.ts';

/** A vehicle that moves less than this in a step is calm. One that only ever rocks like that is parked in the end. */
const CALM_M = 0.04;
/** One that moves less than this has settled, and is parked sooner. */
const SETTLED_M = 0.002;
const SETTLED_M_S = 0.01;
const STEPS_TO_SETTLE = 30;

/** Returns `state` itself if the vehicle stays parked, and otherwise `next`. */
export function park(state: Readonly<VehicleState>, next: VehicleState, controls: VehicleControls): VehicleState {
  const busy = controls.forward !== 0 || next.steer !== state.steer || next.assistSteps > 0 || next.fate !== 'sound';
  const movedM = busy ? CALM_M : movement(state, next);
  if (movedM >= CALM_M || (isHalted(state) && isDropping(next))) {
    next.calmSteps = 0;
    return next;
  }
  const settled = movedM < SETTLED_M && length2(next.velocity[0], next.velocity[2]) < SETTLED_M_S;
  const due = state.calmSteps >= (settled ? STEPS_TO_SETTLE : VEHICLE_LIMITS.calmSteps);
  if (due && !next.airborne && !isDropping(next)) {
    if (isHalted(state)) return state;
    halt(next);
    return next;
  }
  next.calmSteps = Math.min(VEHICLE_LIMITS.calmSteps, state.calmSteps + 1);
  return next;
}

export function halt(vehicle: VehicleState): void {
  vehicle.velocity = [0, 0, 0];
  vehicle.pitchRate = 0;
  vehicle.yawRate = 0;
  vehicle.rollRate = 0;
}

/** At least as fast as after one step of free fall. A vehicle drops some way before it counts as airborne. */
function isDropping({ velocity }: VehicleState): boolean {
  return velocity[1] < LINEAR_GRID - GRAVITY_M_S2 * STEP_SECONDS;
}

function isHalted({ velocity, pitchRate, yawRate, rollRate, airborne }: Readonly<VehicleState>): boolean {
  return !airborne && length3(velocity) === 0 && length3([pitchRate, yawRate, rollRate]) === 0;
}

function movement(from: Readonly<VehicleState>, to: VehicleState): number {
  const turned = length3([to.pitch - from.pitch, wrapAngle(to.yaw - from.yaw), wrapAngle(to.roll - from.roll)]);
  return length3(difference(to.position, from.position)) + turned * from.scale;
}
