import type { Quaternion } from '../wire/quaternion.ts';
import { along, between, lerp, type MotionState, type Pose, slerp, still, type Vector3 } from './pose.ts';
import { SnapEasing } from './snap-easing.ts';
import type { CorrectionOutcome, INetworkSyncable, NetworkApplyContext } from './syncable.ts';
import { shareOf } from './tuning.ts';
import { isAbandoned, judge, requireMotion } from './verdict.ts';

export interface BodyState extends MotionState {
  sleeping: boolean;
}

/** What correction asks of a physics engine's rigid body. The body may keep the arrays that it is given. */
export interface CorrectableBody {
  readonly motion: 'dynamic' | 'kinematic' | 'static';
  /** A copy of its state now. */
  read(): BodyState;
  /** These two should not wake it. */
  setPosition(position: Vector3): void;
  setRotation(rotation: Quaternion): void;
  setVelocity(velocity: Vector3, angularVelocity: Vector3): void;
  setSleeping(sleeping: boolean): void;
}

/** Steers a locally simulated rigid body toward its owner's state. Register it as it is, or call it from an entity. */
export class RigidBodyCorrection implements INetworkSyncable<BodyState> {
  private readonly body: CorrectableBody;
  private readonly easing = new SnapEasing();

  constructor(body: CorrectableBody) {
    this.body = body;
  }

  captureNetworkState(): BodyState {
    return this.body.read();
  }

  /** Call before each step of the engine. */
  applyNetworkState(snapshot: BodyState, ctx: NetworkApplyContext): CorrectionOutcome {
    const { motion } = this.body;
    if (motion === 'static') return 'none';
    requireMotion(snapshot);
    const now = this.body.read();
    const { sleeping } = snapshot;
    const source = sleeping ? { ...snapshot, velocity: still(), angularVelocity: still() } : snapshot;
    const { outcome, target } = judge(now, source, ctx, motion === 'dynamic');

    if (outcome === 'snap') this.snap(now, target, sleeping);
    else if (outcome === 'blend' && motion === 'kinematic') this.follow(now, target, ctx);
    else if (outcome === 'blend' && (sleeping || isAbandoned(ctx, true))) this.glide(now, target, ctx);
    else if (outcome === 'blend') this.push(now, target, ctx);
    else if (outcome === 'none' && motion === 'dynamic' && sleeping && !now.sleeping) return this.sleep();
    return outcome;
  }

  /** Call once a frame with the pose that you would draw, and draw the result: a snap then shows as a quick slide. */
  smooth(pose: Pose, elapsedMs: number): Pose {
    return this.easing.smooth(pose, elapsedMs);
  }

  /** Shows the snaps so far at once, as for a respawn. */
  cut(): void {
    this.easing.cut();
  }

  private snap(now: BodyState, target: MotionState, sleeping: boolean): void {
    this.easing.snapped(now, target);
    this.body.setPosition(target.position);
    this.body.setRotation(target.rotation);
    this.body.setVelocity(target.velocity, target.angularVelocity);
    this.body.setSleeping(sleeping);
  }

  private sleep(): CorrectionOutcome {
    this.body.setVelocity(still(), still());
    this.body.setSleeping(true);
    return 'sleep';
  }

  private ease(now: BodyState, target: Pose, { tuning, dt }: NetworkApplyContext): void {
    this.body.setPosition(lerp(now.position, target.position, shareOf(tuning.positionGain, dt)));
    this.body.setRotation(slerp(now.rotation, target.rotation, shareOf(tuning.rotationGain, dt)));
  }

  /** With any velocity but the target's, the engine would keep it a fixed distance off. */
  private follow(now: BodyState, target: MotionState, ctx: NetworkApplyContext): void {
    this.ease(now, target, ctx);
    this.body.setVelocity(target.velocity, target.angularVelocity);
  }

  /** For a target that will not move again. Friction would swallow the small velocity that the last stretch asks for. */
  private glide(now: BodyState, target: Pose, ctx: NetworkApplyContext): void {
    this.ease(now, target, ctx);
    if (!now.sleeping) this.body.setVelocity(still(), still());
  }

  /** Through its velocity, so that the engine keeps it out of walls. */
  private push(now: BodyState, target: MotionState, { tuning, dt }: NetworkApplyContext): void {
    const closingPerS = dt > 0 ? (shareOf(tuning.velocityGain, dt) * 1000) / dt : 0;
    const corrective = along(target.velocity, between(now.position, target.position), closingPerS);
    const turnShare = shareOf(tuning.rotationGain, dt);
    if (now.sleeping) this.body.setSleeping(false);
    this.body.setRotation(slerp(now.rotation, target.rotation, turnShare));
    this.body.setVelocity(
      lerp(now.velocity, corrective, shareOf(tuning.positionGain, dt)),
      lerp(now.angularVelocity, target.angularVelocity, turnShare),
    );
  }
}
