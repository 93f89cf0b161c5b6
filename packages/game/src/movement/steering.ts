/** How controls become a walker's level velocity and facing. */
import { clamp, length2 } from '../math/scalar.ts';
import { atan2, cos, sin, TAU, wrapAngle } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import type { Controls } from './controls.ts';
import { STEP_SECONDS } from './grids.ts';

export const WALK_SPEED_M_S = 3;
export const RUN_SPEED_M_S = 7;
const SWIM_SPEED_SHARE = 0.6;

const ACCELERATION_M_S2 = Object.freeze({ ground: 45, air: 14, water: 10 });
/** The share of the remaining angle that one step turns. */
const TURN_SHARE = 0.22;
const MIN_TURN_RAD = 0.004;
const MAX_TURN_RAD = 0.25;

export type Medium = keyof typeof ACCELERATION_M_S2;

/** `[x, z]` over the ground, at most 1 long. */
export type Heading = [number, number];

function axis(value: number): number {
  return Number.isNaN(value) ? 0 : clamp(value, -1, 1);
}

function lookOf(controls: Controls): number {
  const { look } = controls;
  if (Math.abs(look) < TAU) return wrapAngle(look);
  return Number.isFinite(look) ? wrapAngle(look % TAU) : 0;
}

export function headingOf(controls: Controls): Heading {
  const forward = axis(controls.forward);
  const right = axis(controls.right);
  if (forward === 0 && right === 0) return [0, 0];
  const excess = Math.max(1, length2(forward, right));
  const look = lookOf(controls);
  const aheadX = sin(look) / excess;
  const aheadZ = cos(look) / excess;
  return [forward * aheadX - right * aheadZ, forward * aheadZ + right * aheadX];
}

/** Brings the level part of `velocity` one step nearer to what `heading` asks for. */
export function accelerate(velocity: Readonly<Vec3>, heading: Heading, run: boolean, medium: Medium): Vec3 {
  const x = velocity[0];
  const y = velocity[1];
  const z = velocity[2];
  const speed = (run ? RUN_SPEED_M_S : WALK_SPEED_M_S) * (medium === 'water' ? SWIM_SPEED_SHARE : 1);
  const targetX = heading[0] * speed;
  const targetZ = heading[1] * speed;
  const gap = length2(targetX - x, targetZ - z);
  const change = ACCELERATION_M_S2[medium] * STEP_SECONDS;
  if (gap <= change) return [targetX, y, targetZ];
  return [x + ((targetX - x) * change) / gap, y, z + ((targetZ - z) * change) / gap];
}

export function turn(yaw: number, heading: Heading, controls: Controls): number {
  if (heading[0] !== 0 || heading[1] !== 0) return turnToward(yaw, atan2(heading[0], heading[1]));
  return controls.face ? turnToward(yaw, lookOf(controls)) : yaw;
}

function turnToward(yaw: number, target: number): number {
  const gap = wrapAngle(target - yaw);
  if (Math.abs(gap) <= MIN_TURN_RAD) return target;
  return yaw + Math.sign(gap) * clamp(Math.abs(gap) * TURN_SHARE, MIN_TURN_RAD, MAX_TURN_RAD);
}
