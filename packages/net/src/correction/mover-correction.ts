import type { Quaternion } from '../wire/quaternion.ts';
import { along, between, type MotionState, type Pose, slerp, still, type Vector3 } from './pose.ts';
import { SnapEasing } from './snap-easing.ts';
import type { CorrectionOutcome, INetworkSyncable, NetworkApplyContext } from './syncable.ts';
import { shareOf } from './tuning.ts';
import { judge, requireMotion } from './verdict.ts';

/** What correction asks of something that moves by its own rules, such as a character or an arcade car. */
export interface CorrectableMover {
  /** A copy of its state now. */
  read(): MotionState;
  /** Sets its state outright, whatever is in the way. It may keep the arrays. */
  place(state: MotionState): void;
  /** Adds `offset` to its next collision-aware move, once. */
  nudge(offset: Vector3): void;
  setRotation(rotation: Quaternion): void;
}

/** Steers a locally simulated mover toward its owner's state. Register it as it is, or call it from an entity. */
export class MoverCorrection implements INetworkSyncable<MotionState> {
  private readonly mover: CorrectableMover;
  private readonly easing = new SnapEasing();

  constructor(mover: CorrectableMover) {
    this.mover = mover;
  }

  captureNetworkState(): MotionState {
    return this.mover.read();
  }

  /** Call before each of the mover's steps. */
  applyNetworkState(snapshot: MotionState, ctx: NetworkApplyContext): CorrectionOutcome {
    requireMotion(snapshot);
    const now = this.mover.read();
    const { outcome, target } = judge(now, snapshot, ctx, true);
    if (outcome === 'snap') {
      this.easing.snapped(now, target);
      this.mover.place(target);
    } else if (outcome === 'blend') {
      const { tuning, dt } = ctx;
      this.mover.nudge(along(still(), between(now.position, target.position), shareOf(tuning.positionGain, dt)));
      this.mover.setRotation(slerp(now.rotation, target.rotation, shareOf(tuning.rotationGain, dt)));
    }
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
}
