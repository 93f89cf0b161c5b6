import {
  type BodyState,
  type CorrectionOutcome,
  type CorrectionTuning,
  DEFAULT_CORRECTION_TUNING,
  type Pose,
  RigidBodyCorrection,
  type RoomTime,
} from '@wingyard/net';
import { blendRotations } from '../math/quaternion.ts';
import { clamp } from '../math/scalar.ts';
import { difference, distanceBetween, length3, offset, type Vec3 } from '../math/vector.ts';
import { STEP_HZ, STEP_SECONDS } from '../movement/grids.ts';
import type { PropBody } from '../physics/prop-simulation.ts';

/**
 * At the default gains, friction keeps a crate that someone else pushes a metre behind its target, and so inside them.
 * A car sends a prop off at 40 m/s, where two steps of difference are already more than a metre.
 */
const TUNING = Object.freeze({ ...DEFAULT_CORRECTION_TUNING, positionGain: 20, velocityGain: 8, snapDistance: 4 });
/** At those gains a large error would close in a few frames, like a jump. So they are lowered to ask for no more. */
const MAX_CLOSING_M_S = 6;
/** A push that the authority has this far from ours, at a step that both have run, is not happening there. */
const OVERRULED_M = 1;
const OVERRULED_STEPS = STEP_HZ / 2;
/** Slower than this, a target has stopped, though the authority takes another half second to call it asleep. */
const STOPPED_M_S = 0.05;
/** Prediction runs about a second ahead of the newest snapshot at most. */
const TRAIL_STEPS = 2 * STEP_HZ;

/** One prop that runs in this client. */
export class LocalProp {
  readonly body: PropBody;
  /** The authority's state, carried to about the present. Null until the next forecast. */
  target: BodyState | null = null;
  /** The last step in which a push here acted on it. */
  heldUntilStep = 0;
  /** Its body is still where a snapshot had it, and has yet to be put in the present. */
  needsPlacing = false;
  private readonly correction: RigidBodyCorrection;
  private previous: Pose;
  private current: Pose;
  /** Where it was after each recent step in which it was held. */
  private readonly trail = new Map<number, Vec3>();
  private overruledUntilStep = 0;

  constructor(body: PropBody) {
    this.body = body;
    this.correction = new RigidBodyCorrection(body);
    this.current = body.read();
    this.previous = this.current;
  }

  /** It was pushed here, or knocked by something that was. */
  get wasPushed(): boolean {
    return this.heldUntilStep > 0;
  }

  /** Says where it was before the step that has just woken it. */
  startFrom(pose: Pose): void {
    this.current = pose;
  }

  hold(untilStep: number): void {
    if (this.body.isPushable) this.heldUntilStep = Math.max(this.heldUntilStep, untilStep);
  }

  /** A push that goes on is never acknowledged to its end, so it is checked at the step that has been. */
  compare(authority: BodyState, snapshotStep: number, step: number): void {
    const predicted = this.trail.get(snapshotStep);
    const isHeld = this.heldUntilStep > snapshotStep;
    if (isHeld && predicted && distanceBetween(predicted, authority.position) > OVERRULED_M) {
      this.overruledUntilStep = step + OVERRULED_STEPS;
      this.heldUntilStep = snapshotStep;
    }
    this.body.isPushable = step >= this.overruledUntilStep;
  }

  /** Null while it is left alone. */
  correct({ snapshotStep, sinceSnapshotMs }: RoomTime, ageMs: number): CorrectionOutcome | null {
    const { target } = this;
    if (!target || this.heldUntilStep > snapshotStep) return null;
    if (this.needsPlacing) {
      this.needsPlacing = false;
      this.body.write(target);
      this.current = target;
      return null;
    }
    const hasStopped = length3(target.velocity) + length3(target.angularVelocity) < STOPPED_M_S;
    const tuning = tuningFor(distanceBetween(this.current.position, target.position), hasStopped);
    const context = { ageMs, sinceReceivedMs: sinceSnapshotMs, dt: STEP_SECONDS * 1000, snap: false, tuning };
    const outcome = this.correction.applyNetworkState({ ...target, sleeping: hasStopped }, context);
    if (outcome === 'snap') this.current = this.body.read();
    return outcome;
  }

  stepped(step: number): void {
    this.previous = this.current;
    this.current = this.body.read();
    if (this.heldUntilStep > step - TRAIL_STEPS) this.trail.set(step, this.current.position);
    for (const old of this.trail.keys()) {
      if (old > step - TRAIL_STEPS) break;
      this.trail.delete(old);
    }
  }

  /** `share` of the way through its last step. */
  poseAt(share: number): Pose {
    const { previous, current } = this;
    const within = clamp(share, 0, 1);
    return {
      position: offset(previous.position, difference(current.position, previous.position), within),
      rotation: blendRotations(previous.rotation, current.rotation, within),
    };
  }
}

/** Toward a target that has stopped a body glides by `positionGain`, and toward any other it goes by `velocityGain`. */
function tuningFor(errorM: number, hasStopped: boolean): CorrectionTuning {
  const gain = hasStopped ? 'positionGain' : 'velocityGain';
  return { ...TUNING, [gain]: Math.min(TUNING[gain], MAX_CLOSING_M_S / errorM) };
}
