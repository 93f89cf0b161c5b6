/**
 * What a follower does to a prop that it meets. It only changes the prop's velocity, before the engine's step. Walls
 * and ground then have the last word, where a body of endless mass would press the prop through them.
 */
import type { MotionState } from '@wingyard/net';
import { difference, dot, length3, offset, scaled, type Vec3 } from '../math/vector.ts';
import type { Follower } from '../physics/prop-simulation.ts';
import type { Material } from './prop-rules.ts';

/** A prop that a follower has got inside is eased out. */
const EASE_OUT_PER_S = 12;
const MAX_EASE_OUT_M_S = 2;
/** A contact that points further up than this is on top of the follower, where nothing may come to rest. */
const ON_TOP = 0.8;
const MAX_LIFT_M_S = 9;
const MAX_KICK_M_S = 12;
/** How far a hit sends a prop away from the follower's middle, so that a stack fans out. */
const SCATTER = 0.6;
/** Faster than anyone runs. Such a hit always sends a prop at least this far to one side, as a share of `SCATTER`. */
const GLANCES_ABOVE_M_S = 10;
const LEAST_GLANCE = 0.3;
const TUMBLE_RAD_PER_M = 1;
const MAX_TUMBLE_RAD_S = 12;

export interface Meeting {
  /** From the follower into the prop, at the start of the step. */
  readonly normal: Readonly<Vec3>;
  /** Negative while there is a gap. */
  readonly depthM: number;
}

export type Velocities = Pick<MotionState, 'velocity' | 'angularVelocity'>;

/** The prop's new velocities, or null if the follower does not press on it in this step. */
export function push(
  follower: Follower,
  prop: MotionState,
  { normal, depthM }: Meeting,
  material: Material,
  seconds: number,
): Velocities | null {
  const relative = difference(follower.velocity, prop.velocity);
  if (dot(relative, normal) * seconds + depthM <= 0) return null;

  const away = levelDirection(difference(prop.position, follower.centre)) ?? [1, 0, 0];
  const direction = pushDirection(normal, away);
  const closing = dot(relative, direction);
  const change = closing + (depthM > 0 ? Math.min(depthM * EASE_OUT_PER_S, MAX_EASE_OUT_M_S) : depthM / seconds);
  if (change <= 0) return null;

  const hitSpeed = Math.min(closing, dot(follower.velocity, direction));
  if (hitSpeed > material.hitAboveMS) return hit(prop, { direction, away, closing, hitSpeed }, material);
  const bounce = closing > 1 ? closing * material.restitution : 0;
  const pushed = offset(prop.velocity, direction, change + bounce);
  const slip = offset(relative, direction, -closing);
  const grip = normal[1] > ON_TOP ? 0 : material.grip;
  const dragged = Math.min(1, (grip * change) / length3(slip));
  return { velocity: offset(pushed, [slip[0], 0, slip[2]], dragged || 0), angularVelocity: prop.angularVelocity };
}

interface Blow {
  readonly direction: Vec3;
  readonly away: Vec3;
  readonly closing: number;
  /** The part of `closing` that is the follower's own doing. */
  readonly hitSpeed: number;
}

function hit(prop: MotionState, { direction, away, closing, hitSpeed }: Blow, material: Material): Velocities {
  const ahead = offset(prop.velocity, direction, closing + Math.min(closing * material.kick, MAX_KICK_M_S));
  const velocity = offset(ahead, aside(away, direction, hitSpeed), hitSpeed * SCATTER);
  velocity[1] = Math.max(velocity[1], Math.min(hitSpeed * material.lift, MAX_LIFT_M_S));
  const tumble = Math.min(hitSpeed * TUMBLE_RAD_PER_M, MAX_TUMBLE_RAD_S);
  return { velocity, angularVelocity: [away[2] * tumble, prop.angularVelocity[1], -away[0] * tumble] };
}

/** A vehicle that hit a prop dead ahead would catch it up and hit it again, for as long as it kept straight. */
function aside(away: Vec3, direction: Vec3, hitSpeed: number): Vec3 {
  const across = offset(away, direction, -dot(away, direction));
  if (hitSpeed < GLANCES_ABOVE_M_S || length3(across) >= LEAST_GLANCE) return across;
  const left: Vec3 = [direction[2], 0, -direction[0]];
  return scaled(left, dot(left, across) < 0 ? -LEAST_GLANCE : LEAST_GLANCE);
}

/** Never down into the ground, and never straight up. */
function pushDirection(normal: Readonly<Vec3>, away: Vec3): Vec3 {
  if (normal[1] < -ON_TOP) return away;
  if (normal[1] < 0) return levelDirection(normal) ?? away;
  const tilted = offset(normal, away, normal[1] > ON_TOP ? 0.5 : 0);
  return scaled(tilted, 1 / length3(tilted));
}

function levelDirection([x, , z]: Readonly<Vec3>): Vec3 | null {
  const length = length3([x, 0, z]);
  return length > 1e-4 ? [x / length, 0, z / length] : null;
}
