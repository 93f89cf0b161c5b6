/** Where the camera goes. Plain arithmetic: the result depends on elapsed time, never on the frame rate. */
import { SEA_LEVEL_M, type Vec3 } from '@wingyard/game';
import { MathUtils } from 'three';

const AXES = [0, 1, 2] as const;
const EASE_PER_S = 8;
const GLIDE_S = 0.7;
/** Wider than the near plane's corners, so that no wall is cut open. */
export const CAMERA_RADIUS_M = 0.28;
export const CAMERA_NEAR_M = 0.15;
/** The camera aims this far above its focus, which leaves more of the screen to what lies ahead. */
const LIFT_RAD = 0.07;
/** Squeezed to less than this share of its usual arm, the camera begins to rise over the player. */
const SQUEEZE_SHARE = 0.9;
/** Shares of the usual arm: how far it rises with no arm left, and how near it may ever come where it can rise. */
const RISE_SHARE = 0.6;
const NEAREST_SHARE = 0.25;
/** It tilts down by only this share of the angle that it rose, so that the way ahead stays in sight. */
const RISE_TILT_SHARE = 0.76;
/** Someone who looks up this steeply has put the camera on the ground on purpose. */
const LOOKING_UP_RAD = -0.4;
const LANDSCAPE_FOV_DEG = 58;
const PORTRAIT_FOV_DEG = 70;

/** How far a ball gets from `from` toward `to`, from 0 to 1. */
export type SweepBall = (from: Readonly<Vec3>, to: Readonly<Vec3>, radiusM: number) => number;

export interface Aim {
  yaw: number;
  pitch: number;
  zoom: number;
}

/** How a subject is followed. */
export interface Framing {
  /** How far above its feet or wheels the camera looks. */
  focusM: number;
  armM: number;
  /** How briskly the camera keeps up over the ground. Its height always eases gently. */
  trailPerS: number;
}

export const ON_FOOT: Readonly<Framing> = Object.freeze({ focusM: 1.55, armM: 5.4, trailPerS: EASE_PER_S });

/** How far an exponential easing is behind a goal that has moved steadily by `moved` in `dt`, solved exactly. */
export function lagAfter(lag: number, moved: number, easePerS: number, dt: number): number {
  const remaining = Math.exp(-easePerS * dt);
  return lag * remaining + moved * (dt > 0 ? (1 - remaining) / (easePerS * dt) : 1);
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
  distanceM = ON_FOOT.armM;
  /** How far the camera looks down. */
  pitch = 0;
  private armM = ON_FOOT.armM;
  private riseM = 0;
  private readonly head: Vec3 = [0, 0, 0];
  private readonly lag: Vec3 = [0, 0, 0];
  /** From the new subject to where the focus was when it changed. */
  private readonly glideFrom: Vec3 = [0, 0, 0];
  /** Working points, kept so that a frame makes none. */
  private readonly nextHead: Vec3 = [0, 0, 0];
  private readonly goal: Vec3 = [0, 0, 0];
  private glideFromArmM = ON_FOOT.armM;
  /** The framing's arm, which during a glide is still on its way from the last one's. */
  private usualArmM = ON_FOOT.armM;
  private glidedS = GLIDE_S;
  private hasNewSubject = false;
  private isPlaced = false;

  /** Makes the next `follow` arrive at once. */
  cut(): void {
    this.isPlaced = false;
  }

  /** Makes the next `follow` set out smoothly for a subject that is somewhere else. */
  glide(): void {
    this.hasNewSubject = true;
  }

  follow(feet: Readonly<Vec3>, aim: Aim, dt: number, sweep: SweepBall, framing = ON_FOOT): void {
    const head = set(this.nextHead, feet[0], feet[1] + framing.focusM, feet[2]);
    const remaining = this.isPlaced ? Math.exp(-EASE_PER_S * dt) : 0;
    const trailing = this.trail(head, framing, dt);
    // Trailing cuts corners, so the focus too must be reachable from the head.
    mix(this.focus, head, trailing, sweep(head, trailing, CAMERA_RADIUS_M));

    this.usualArmM = MathUtils.lerp(framing.armM, this.glideFromArmM, this.glideLeft);
    const wantedM = this.usualArmM * aim.zoom;
    this.reachBack(aim, wantedM, remaining, sweep);
    this.rise(aim, Math.min(wantedM, this.usualArmM), remaining, sweep);
    this.distanceM = distance(this.focus, this.eye);
    this.isPlaced = true;
  }

  /** Puts the eye at the end of its arm. An obstacle pulls it in at once; it eases back out. */
  private reachBack(aim: Aim, wantedM: number, remaining: number, sweep: SweepBall): void {
    const farthest = this.behindFocus(aim, Math.max(wantedM, this.armM));
    const reachM = distance(this.focus, farthest);
    const clearM = reachM * sweep(this.focus, farthest, CAMERA_RADIUS_M);
    this.armM = Math.min(clearM, MathUtils.lerp(Math.min(wantedM, clearM), this.armM, remaining));
    mix(this.eye, this.focus, farthest, this.armM / reachM);
  }

  /** Slides the eye up whatever has shortened its arm, as far as a ceiling allows. */
  private rise(aim: Aim, usualM: number, remaining: number, sweep: SweepBall): void {
    const { eye, focus } = this;
    const squeeze = 1 - MathUtils.smoothstep(this.armM, 0, usualM * SQUEEZE_SHARE);
    const goalM = usualM * RISE_SHARE * squeeze * MathUtils.smoothstep(aim.pitch, LOOKING_UP_RAD, 0);
    const leastM = Math.max(0, usualM * NEAREST_SHARE - this.armM);
    this.riseM = Math.max(leastM, MathUtils.lerp(goalM, this.riseM, remaining));
    this.pitch = aim.pitch - LIFT_RAD;
    if (this.riseM < 0.001) return;

    const overhead = set(this.goal, focus[0], Math.max(focus[1], eye[1] + this.riseM), focus[2]);
    const ceiling = MathUtils.lerp(focus[1], overhead[1], sweep(focus, overhead, CAMERA_RADIUS_M));
    this.riseM = MathUtils.clamp(ceiling - eye[1], 0, this.riseM);
    const backM = Math.hypot(eye[0] - focus[0], eye[2] - focus[2]);
    const upM = eye[1] - focus[1];
    this.pitch += RISE_TILT_SHARE * (Math.atan2(upM + this.riseM, backM) - Math.atan2(upM, backM));
    const risen = set(this.goal, eye[0], eye[1] + this.riseM, eye[2]);
    mix(eye, focus, risen, sweep(focus, risen, CAMERA_RADIUS_M));
  }

  private get glideLeft(): number {
    return 1 - MathUtils.smoothstep(this.glidedS, 0, GLIDE_S);
  }

  /** The point that trails `head`. */
  private trail(head: Vec3, { trailPerS }: Framing, dt: number): Vec3 {
    const startsAfresh = this.hasNewSubject || !this.isPlaced;
    if (startsAfresh) {
      this.glidedS = this.isPlaced ? 0 : GLIDE_S;
      this.glideFromArmM = this.usualArmM;
    }
    this.glidedS += dt;
    this.hasNewSubject = false;

    const trailing = this.goal;
    for (const axis of AXES) {
      if (startsAfresh) this.glideFrom[axis] = this.focus[axis] - head[axis];
      const easePerS = axis === 1 ? EASE_PER_S : trailPerS;
      this.lag[axis] = startsAfresh ? 0 : lagAfter(this.lag[axis], head[axis] - this.head[axis], easePerS, dt);
      this.head[axis] = head[axis];
      trailing[axis] = head[axis] - this.lag[axis] + this.glideFrom[axis] * this.glideLeft;
    }
    return trailing;
  }

  private behindFocus({ yaw, pitch }: Aim, distanceM: number): Vec3 {
    const { focus } = this;
    const backM = distanceM * Math.cos(pitch);
    const height = Math.max(focus[1] + distanceM * Math.sin(pitch), SEA_LEVEL_M + CAMERA_RADIUS_M);
    return set(this.goal, focus[0] - backM * Math.sin(yaw), height, focus[2] - backM * Math.cos(yaw));
  }
}

function distance(a: Readonly<Vec3>, b: Readonly<Vec3>): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

function set(point: Vec3, x: number, y: number, z: number): Vec3 {
  point[0] = x;
  point[1] = y;
  point[2] = z;
  return point;
}

function mix(result: Vec3, from: Readonly<Vec3>, to: Readonly<Vec3>, share: number): void {
  for (const axis of AXES) result[axis] = from[axis] + (to[axis] - from[axis]) * share;
}
