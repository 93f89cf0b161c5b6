/** The rows of the outcome table that bodies and movers share. */
import { along, angleBetween, between, lengthOf, type MotionState, type Pose, spun, still } from './pose.ts';
import type { NetworkApplyContext } from './syncable.ts';

export interface Verdict {
  readonly outcome: 'coast' | 'snap' | 'none' | 'blend';
  /** The snapshot, carried forward to now. */
  readonly target: MotionState;
}

const MOTION_KEYS = ['position', 'rotation', 'velocity', 'angularVelocity'] as const;

/** An owner can send any JSON. The room checks the shape of the parts that are there, but not that all are. */
export function requireMotion(snapshot: MotionState): void {
  for (const key of MOTION_KEYS) {
    if (!snapshot?.[key]) throw new RangeError(`its state lacks ${key}`);
  }
}

/** `canCoast` is false for a replica that has no simulation of its own to ride on. */
export function judge(replica: Pose, snapshot: MotionState, ctx: NetworkApplyContext, canCoast: boolean): Verdict {
  const { tuning } = ctx;
  const target = carry(snapshot, ctx);
  if (isAbandoned(ctx, canCoast)) {
    // The target has stopped advancing. A replica that took its velocity would run off and snap back, again and again.
    target.velocity = still();
    target.angularVelocity = still();
  }
  if (ctx.snap) return { outcome: 'snap', target };
  if (isStalled(ctx) && isMoving(target)) return { outcome: 'coast', target };

  const error = lengthOf(between(replica.position, target.position));
  // Written so that a replica whose simulation has blown up to NaN is set right too.
  if (!(error <= tuning.snapDistance)) return { outcome: 'snap', target };
  const isClose =
    error <= tuning.deadzone && angleBetween(replica.rotation, target.rotation) <= tuning.rotationDeadzone;
  return { outcome: isClose ? 'none' : 'blend', target };
}

/** By silence and never by age: a slow link is not a stalled one. */
function isStalled({ tuning, sinceReceivedMs = 0 }: NetworkApplyContext): boolean {
  return sinceReceivedMs > tuning.extrapolateMaxMs;
}

/** True once the silence has outlasted the coast window. */
export function isAbandoned(ctx: NetworkApplyContext, canCoast: boolean): boolean {
  return isStalled(ctx) && (!canCoast || (ctx.sinceReceivedMs ?? 0) > ctx.tuning.coastMaxMs);
}

function carry({ position, rotation, velocity, angularVelocity }: MotionState, ctx: NetworkApplyContext): MotionState {
  const seconds = Math.max(0, Math.min(ctx.ageMs, ctx.tuning.extrapolateMaxMs)) / 1000;
  return {
    position: along(position, velocity, seconds),
    rotation: spun(rotation, angularVelocity, seconds),
    velocity: [...velocity],
    angularVelocity: [...angularVelocity],
  };
}

function isMoving({ velocity, angularVelocity }: MotionState): boolean {
  return lengthOf(velocity) > 0 || lengthOf(angularVelocity) > 0;
}
