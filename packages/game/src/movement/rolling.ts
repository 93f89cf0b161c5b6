/** What a car and a taxiing plane share: travel on wheels, falls, and turning to run along a wall. */
import { clamp, length2, lerp } from '../math/scalar.ts';
import { atan2, cos, sin, wrapAngle } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import { STEP_SECONDS } from './grids.ts';
import type { Vicinity } from './ground.ts';
import { type Bumps, moveHull } from './hull.ts';
import { GRAVITY_M_S2, suspend, type Wheel } from './suspension.ts';
import { forwardSpeed, type VehicleState } from './vehicle-state.ts';

/** Short of upright, where yaw and roll would become one axis. */
const MAX_PITCH_RAD = 1.2;
const MAX_FALL_SPEED_M_S = 55;
const QUARTER_TURN = Math.PI / 2;
const TOPPLE_PER_S = 7;
const TOPPLE_SHARE = 0.3;
/** A wall met more squarely than this stops a vehicle instead of turning it. */
const MAX_GLANCE_RAD = 1.05;
const MIN_GLANCE_SPEED_M_S = 0.1;
const GLANCE_PER_S = 9;
const MAX_GLANCE_RATE_RAD_S = 4;

/** Moves by one step. `wheels` is empty for a vehicle that they cannot carry now. */
export function roll(vehicle: VehicleState, wheels: Wheel[], vicinity: Vicinity): Bumps {
  const carried = wheels.some((wheel) => wheel.touching);
  const liftM = carried ? suspend(vehicle, wheels) : 0;
  if (!carried) vehicle.velocity[1] = Math.max(-MAX_FALL_SPEED_M_S, vehicle.velocity[1] - GRAVITY_M_S2 * STEP_SECONDS);
  const attitude = {
    pitch: clamp(vehicle.pitch + vehicle.pitchRate * STEP_SECONDS, -MAX_PITCH_RAD, MAX_PITCH_RAD),
    yaw: vehicle.yaw + vehicle.yawRate * STEP_SECONDS,
    roll: vehicle.roll + vehicle.rollRate * STEP_SECONDS,
  };
  if (Math.abs(attitude.pitch) === MAX_PITCH_RAD) vehicle.pitchRate = 0;
  const bumps = moveHull(vehicle, { liftM, attitude, pivot: carried ? 'wheels' : 'centre' }, vicinity);
  vehicle.airborne = !carried && !bumps.floor;
  if (!carried && bumps.floor) topple(vehicle, bumps.floor);
  if (carried && bumps.wall) glance(vehicle, bumps.wall);
  return bumps;
}

/** Sets the level velocity from its parts along the heading and to the left of it. */
export function setGroundVelocity(vehicle: VehicleState, ahead: number, left: number): void {
  const aheadX = sin(vehicle.yaw);
  const aheadZ = cos(vehicle.yaw);
  vehicle.velocity = [ahead * aheadX + left * aheadZ, vehicle.velocity[1], ahead * aheadZ - left * aheadX];
}

export function leftwardSpeed({ velocity, yaw }: Readonly<VehicleState>): number {
  return velocity[0] * cos(yaw) - velocity[2] * sin(yaw);
}

/** A body that lies on a floor tips onto its nearest face. */
function topple(vehicle: VehicleState, [x, y, z]: Vec3): void {
  const ahead = x * sin(vehicle.yaw) + z * cos(vehicle.yaw);
  const left = x * cos(vehicle.yaw) - z * sin(vehicle.yaw);
  const tilt = vehicle.roll - atan2(-left, length2(y, ahead));
  const rollGap = Math.round(tilt / QUARTER_TURN) * QUARTER_TURN - tilt;
  const pitchGap = atan2(-ahead, y) - vehicle.pitch;
  vehicle.rollRate = lerp(vehicle.rollRate, rollGap * TOPPLE_PER_S, TOPPLE_SHARE);
  vehicle.pitchRate = lerp(vehicle.pitchRate, pitchGap * TOPPLE_PER_S, TOPPLE_SHARE);
}

/** Swings the leading end along a wall. Otherwise the tyres would keep steering the vehicle into it. */
function glance(vehicle: VehicleState, [x, , z]: Vec3): void {
  const speed = forwardSpeed(vehicle);
  if (Math.abs(speed) < MIN_GLANCE_SPEED_M_S) return;
  const leading = speed > 0 ? vehicle.yaw : vehicle.yaw + Math.PI;
  const toNormal = wrapAngle(atan2(x, z) - leading);
  const into = Math.abs(toNormal) - QUARTER_TURN;
  if (into <= 0 || into > MAX_GLANCE_RAD) return;
  const away = Math.sign(toNormal);
  const rate = Math.min(into * GLANCE_PER_S, MAX_GLANCE_RATE_RAD_S, Math.abs(speed) / vehicle.scale);
  vehicle.yawRate = away * Math.max(away * vehicle.yawRate, rate);
}
