/** Wheels on damped springs, which carry a vehicle and tilt it to the ground. At rest they are not compressed. */
import { rotate } from '../math/quaternion.ts';
import { clamp } from '../math/scalar.ts';
import { cos } from '../math/trig.ts';
import { offset, scaled, type Vec3 } from '../math/vector.ts';
import { STEP_SECONDS } from './grids.ts';
import { groundBelow, isFloor, riseOver, type Vicinity } from './ground.ts';
import { rotationOf } from './vehicle-boxes.ts';
import { VEHICLE_BODIES } from './vehicle-kinds.ts';
import type { VehicleState } from './vehicle-state.ts';

export const GRAVITY_M_S2 = 22;
/** A wheel near the ground is drawn to it this hard, which keeps a vehicle down over small crests. */
const HOLD_DOWN_M_S2 = 1.6 * GRAVITY_M_S2;
/** The springs' natural frequency at scale 1. Small vehicles have less travel, and so need stiffer ones. */
const STIFFNESS_RAD_S = 18;
const MIN_STIFFNESS_RAD_S = 12;
const MAX_STIFFNESS_RAD_S = 24;
/** These three are at scale 1. A wheel looks for ground from inside the body, which no wall enters. */
const PROBE_HEIGHT_M = 0.8;
const TRAVEL_M = 0.18;
const DROOP_M = 0.2;
const EXTRA_DROOP_M = 0.2;

export interface Wheel {
  /** Metres to the left of the middle, and ahead of it. */
  leftM: number;
  aheadM: number;
  /** Whether ground that can carry it is within its reach. */
  touching: boolean;
  /** How far the ground is above its lowest point. Negative while it hangs. */
  compressionM: number;
  /** How fast the ground rises under it, in metres a second. */
  rise: number;
  /** The upward part of the ground's normal. */
  levelness: number;
}

class Mean {
  private sum = 0;
  private count = 0;

  get value(): number {
    return this.sum / this.count;
  }

  add(value: number): void {
    this.sum += value;
    this.count++;
  }
}

export function readWheels(vehicle: Readonly<VehicleState>, vicinity: Vicinity): Wheel[] {
  const { scale, velocity, yawRate } = vehicle;
  const rotation = rotationOf(vehicle);
  const droopM = DROOP_M * scale + EXTRA_DROOP_M;
  const probeM = PROBE_HEIGHT_M * scale;
  return VEHICLE_BODIES[vehicle.kind].wheels.map((place) => {
    const x = place[0];
    const z = place[1];
    const arm = scaled(rotate(rotation, [x, 0, z]), scale);
    const foot = offset(vehicle.position, arm);
    const { y, normal } = groundBelow(vicinity, [foot[0], foot[1] + probeM, foot[2]], probeM + droopM);
    const compressionM = y - foot[1];
    const touching = compressionM >= -droopM && isFloor(normal);
    const motion: Vec3 = [velocity[0] + yawRate * arm[2], 0, velocity[2] - yawRate * arm[0]];
    const rise = touching ? riseOver(normal, motion) : 0;
    return { leftM: x * scale, aheadM: z * scale, touching, compressionM, rise, levelness: normal[1] };
  });
}

/**
 * Applies one step of gravity and springs to the vertical speed and the rates of pitch and roll.
 * Returns how far the vehicle must also be lifted, where the springs have run out of travel.
 */
export function suspend(vehicle: VehicleState, wheels: Wheel[]): number {
  const push = wheelAcceleration(vehicle);
  const front = new Mean();
  const rear = new Mean();
  const left = new Mean();
  const right = new Mean();
  let frontM = 0;
  let rearM = 0;
  let trackM = 0;
  for (const wheel of wheels) {
    const pushed = push(wheel);
    (wheel.aheadM > 0 ? front : rear).add(pushed);
    if (wheel.leftM !== 0) (wheel.leftM > 0 ? left : right).add(pushed);
    frontM = Math.max(frontM, wheel.aheadM);
    rearM = Math.min(rearM, wheel.aheadM);
    trackM = Math.max(trackM, 2 * wheel.leftM);
  }

  const pitching = (front.value - rear.value) / (frontM - rearM);
  vehicle.velocity[1] += (rear.value - pitching * rearM) * STEP_SECONDS;
  vehicle.pitchRate += pitching * STEP_SECONDS;
  vehicle.rollRate += ((left.value - right.value) / trackM) * STEP_SECONDS;
  return bottomOut(vehicle, wheels);
}

function wheelAcceleration({
  scale,
  velocity,
  pitch,
  roll,
  pitchRate,
  rollRate,
}: VehicleState): (wheel: Wheel) => number {
  const stiffness = clamp(STIFFNESS_RAD_S / Math.sqrt(scale), MIN_STIFFNESS_RAD_S, MAX_STIFFNESS_RAD_S);
  const pitching = pitchRate * cos(pitch);
  const rolling = rollRate * cos(roll) * cos(pitch);
  return ({ touching, compressionM, rise, aheadM, leftM }) => {
    if (!touching) return -GRAVITY_M_S2;
    const closing = rise - (velocity[1] + pitching * aheadM + rolling * leftM);
    return Math.max(-HOLD_DOWN_M_S2, stiffness * (stiffness * compressionM + 2 * closing));
  };
}

function bottomOut(vehicle: VehicleState, wheels: Wheel[]): number {
  if (!wheels.every((wheel) => wheel.touching)) return 0;
  const rise = average(wheels, (wheel) => wheel.rise);
  const compressionM = average(wheels, (wheel) => wheel.compressionM);
  const closing = rise - vehicle.velocity[1];
  const excessM = compressionM + closing * STEP_SECONDS - TRAVEL_M * vehicle.scale;
  if (excessM <= 0) return 0;
  // Only a fall is stopped by speed. Speed gained from being too low would throw the vehicle up.
  const gain = clamp(closing, 0, excessM / STEP_SECONDS);
  vehicle.velocity[1] += gain;
  return excessM - gain * STEP_SECONDS;
}

function average(wheels: Wheel[], value: (wheel: Wheel) => number): number {
  return wheels.reduce((sum, wheel) => sum + value(wheel), 0) / wheels.length;
}
