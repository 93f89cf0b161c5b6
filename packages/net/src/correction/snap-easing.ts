import { type Quaternion, shiftQuaternion } from '../wire/quaternion.ts';
import { along, between, lengthOf, NO_TURN, type Pose, slerp, still } from './pose.ts';
import { shareOf } from './tuning.ts';

const EASE_PER_S = 10;

/** Keeps a snap out of what is drawn: the jump is added back to the pose, and fades. */
export class SnapEasing {
  private offset = still();
  private turn: Quaternion = NO_TURN;
  private isDrawn = false;

  /** Nothing is eased before the first draw, or a late joiner would see the world fly into place. */
  snapped(from: Pose, to: Pose): void {
    const jump = between(to.position, from.position);
    if (!this.isDrawn || !Number.isFinite(lengthOf(jump) + from.rotation[3])) return;
    this.offset = along(this.offset, jump, 1);
    const drawn = shiftQuaternion(from.rotation, NO_TURN, this.turn, 1);
    this.turn = shiftQuaternion(NO_TURN, to.rotation, drawn, 1);
  }

  smooth(pose: Pose, elapsedMs: number): Pose {
    const share = shareOf(EASE_PER_S, elapsedMs);
    this.isDrawn = true;
    this.offset = along(this.offset, this.offset, -share);
    this.turn = slerp(this.turn, NO_TURN, share);
    return {
      position: along(pose.position, this.offset, 1),
      rotation: shiftQuaternion(pose.rotation, NO_TURN, this.turn, 1),
    };
  }

  cut(): void {
    this.offset = still();
    this.turn = NO_TURN;
  }
}
