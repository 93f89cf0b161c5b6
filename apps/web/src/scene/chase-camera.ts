/** Where the camera goes. Plain arithmetic: the result depends on elapsed time, never on the frame rate. */
import { SEA_LEVEL_M, type Vec3 } from '@wingyard/game';

const EASE_PER_S = 8;
const FOCUS_HEIGHT_M = 1.55;
const DISTANCE_M = 5.4;
/** Wider than the near plane's corners, so that no wall is cut open. */
export const CAMERA_RADIUS_M = 0.28;
export const CAMERA_NEAR_M = 0.15;
/** The camera aims this far above its focus, which leaves more of the screen to what lies ahead. */
export const CAMERA_LIFT_RAD = 0.07;
const LANDSCAPE_FOV_DEG = 58;
const PORTRAIT_FOV_DEG = 70;

/** How far a ball gets from `from` toward `to`, from 0 to 1. */
export type SweepBall = (from: Readonly<Vec3>, to: Readonly<Vec3>, radiusM: number) => number;

export interface Aim {
  yaw: number;
  pitch: number;
  zoom: number;
}

/** The vertical field of view: taller on an upright phone, which would otherwise see only a sliver. */
export function fieldOfViewDeg(aspect: number): number {
  const uprightness = Math.min(1, Math.max(0, (1.2 - aspect) / 0.7));
  return LANDSCAPE_FOV_DEG + (PORTRAIT_FOV_DEG - LANDSCAPE_FOV_DEG) * uprightness;
}

export class ChaseCamera {
  readonly eye: Vec3 = [0, 0, 0];
  /** The point that the camera swings round, which trails the player's head. */
  readonly focus: Vec3 = [0, 0, 0];
  /** From the focus to the eye. */
  distanceM = DISTANCE_M;
  private readonly head: Vec3 = [0, 0, 0];
  private readonly trailing: Vec3 = [0, 0, 0];
  private isPlaced = false;

  /** Makes the next `follow` arrive at once. */
  cut(): void {
    this.isPlaced = false;
  }

  follow(feet: Readonly<Vec3>, aim: Aim, dt: number, sweep: SweepBall): void {
    const head: Vec3 = [feet[0], feet[1] + FOCUS_HEIGHT_M, feet[2]];
    const remaining = this.isPlaced ? Math.exp(-EASE_PER_S * dt) : 0;
    this.trail(head, remaining, dt);
    // Trailing cuts corners, so the focus too must be reachable from the head.
    mix(this.focus, head, this.trailing, sweep(head, this.trailing, CAMERA_RADIUS_M));

    const wantedM = DISTANCE_M * aim.zoom;
    const farthest = this.behindFocus(aim, Math.max(wantedM, this.distanceM));
    const armM = Math.hypot(farthest[0] - this.focus[0], farthest[1] - this.focus[1], farthest[2] - this.focus[2]);
    const clearM = armM * sweep(this.focus, farthest, CAMERA_RADIUS_M);
    // An obstacle pulls the camera in at once; it eases back out.
    const goalM = Math.min(wantedM, clearM);
    this.distanceM = Math.min(clearM, goalM + (this.distanceM - goalM) * remaining);
    mix(this.eye, this.focus, farthest, this.distanceM / armM);
    this.isPlaced = true;
  }

  /** Exponential easing, solved exactly for a head that moved steadily since the last frame. */
  private trail(head: Vec3, remaining: number, dt: number): void {
    const lagPerMetreMoved = dt > 0 ? (1 - remaining) / (EASE_PER_S * dt) : 1;
    for (const axis of [0, 1, 2] as const) {
      const oldLag = this.head[axis] - this.trailing[axis];
      const moved = this.isPlaced ? head[axis] - this.head[axis] : 0;
      this.trailing[axis] = head[axis] - oldLag * remaining - moved * lagPerMetreMoved;
      this.head[axis] = head[axis];
    }
  }

  private behindFocus({ yaw, pitch }: Aim, distanceM: number): Vec3 {
    const [x, y, z] = this.focus;
    const backM = distanceM * Math.cos(pitch);
    const height = Math.max(y + distanceM * Math.sin(pitch), SEA_LEVEL_M + CAMERA_RADIUS_M);
    return [x - backM * Math.sin(yaw), height, z - backM * Math.cos(yaw)];
  }
}

function mix(result: Vec3, from: Readonly<Vec3>, to: Readonly<Vec3>, share: number): void {
  for (const axis of [0, 1, 2] as const) result[axis] = from[axis] + (to[axis] - from[axis]) * share;
}
