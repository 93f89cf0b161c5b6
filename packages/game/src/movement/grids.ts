/** A mover's state lies on the same grids as the wire, so sending it changes nothing. */
import { clamp, roundTo } from '../math/scalar.ts';
import { TAU } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';

export const STEP_HZ = 60;
/** Snapshots and batches of input a second. It divides `STEP_HZ`. */
export const SEND_HZ = 20;
export const STEPS_A_SEND = STEP_HZ / SEND_HZ;
export const STEP_SECONDS = 1 / STEP_HZ;

/** Positions and velocities are multiples of this. */
export const LINEAR_GRID = 1 / 4096;
export const MAX_POSITION_M = 2048;
export const MAX_VELOCITY_M_S = 128;
/** Angles are multiples of a turn divided by this. */
export const ANGLE_STEPS = 65536;

export function roundCoordinate(value: number): number {
  return roundTo(clamp(value, -MAX_POSITION_M, MAX_POSITION_M), LINEAR_GRID);
}

export function roundPosition(position: Readonly<Vec3>): Vec3 {
  return [roundCoordinate(position[0]), roundCoordinate(position[1]), roundCoordinate(position[2])];
}

function roundSpeed(value: number): number {
  return roundWithin(value, MAX_VELOCITY_M_S);
}

export function roundVelocity(velocity: Readonly<Vec3>): Vec3 {
  return [roundSpeed(velocity[0]), roundSpeed(velocity[1]), roundSpeed(velocity[2])];
}

/** A multiple of `LINEAR_GRID`, no further from zero than `limit`. */
export function roundWithin(value: number, limit: number): number {
  return roundTo(clamp(value, -limit, limit), LINEAR_GRID);
}

/** A vehicle's scale is a whole number of hundredths. */
export function roundScale(scale: number): number {
  return Math.round(scale * 100) / 100;
}

/** Above -π and up to π, as the wire restores it. */
export function roundAngle(angle: number): number {
  const grid = TAU / ANGLE_STEPS;
  const steps = Math.floor(angle / grid + 0.5) & (ANGLE_STEPS - 1);
  return (steps > ANGLE_STEPS / 2 ? steps - ANGLE_STEPS : steps) * grid;
}
