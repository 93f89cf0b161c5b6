/** Follows one player from frame to frame, and reports their steps, jumps, splashes and seats. */
import { type Animation, type PlayerView, SEA_LEVEL_M, type Vec3 } from '@wingyard/game';
import { ClipBlend } from '../scene/clip-blend.ts';
import type { HappeningKind } from './happening.ts';
import { setPlace, type TrackContext } from './track.ts';

/** The length of the built-in clips. In each, one foot lands at the start and the other halfway. */
export const STRIDE_S = { walk: 0.6, run: 0.5 } as const;
const STEP_STRENGTH = { walk: 0.45, run: 1 } as const;
/** Feet this deep have left the bottom, or nearly. */
const SWIMMING_Y = SEA_LEVEL_M - 0.85;
const RIPPLE_EVERY_S = 1.2;
/** A leap that rises by this much so soon is a jump, and not a fall. */
const JUMP_RISE_M = 0.08;
const JUMP_WITHIN_S = 0.2;
const HARDEST_FALL_M = 6;
const SOFTEST_LANDING = 0.25;
/** The drawn height trails a landing, so the floor is looked for below it, and steps wait for it. */
const FLOOR_PROBE = { aboveM: 0.5, lengthM: 2.5, radiusM: 0.01 };
const STEPS_WAIT_S = 0.22;

const from: Vec3 = [0, 0, 0];
const to: Vec3 = [0, 0, 0];

export class WalkerTrack {
  private readonly player: PlayerView;
  /** Runs as the drawn figure's does, so that a step sounds when its foot lands. */
  private readonly blend = new ClipBlend();
  private wasInView = false;
  private vehicle: number | null = null;
  private teleports = 0;
  private animation: Animation = 'idle';
  private y = 0;
  private foot = 0;
  private leapFromY = 0;
  private peakY = 0;
  private jumpWaitS = 0;
  private stepWaitS = 0;
  private rippleWaitS = 0;

  constructor(player: PlayerView) {
    this.player = player;
  }

  advance(context: TrackContext): void {
    const { player } = this;
    this.blend.advance(player.animation, player.speed, context.dt);
    const hasStepped = this.changeFoot();
    const isSeen = context.isSteady && this.wasInView && player.inView;
    if (isSeen && player.vehicle !== this.vehicle) this.noteSeat(context);

    const isOnFoot = player.vehicle === null && this.vehicle === null;
    if (isSeen && isOnFoot && player.teleports === this.teleports) this.noteMoves(context, hasStepped);
    else this.forgetLeap();

    this.wasInView = player.inView;
    this.vehicle = player.vehicle;
    this.teleports = player.teleports;
    this.animation = player.animation;
    this.y = player.position[1];
  }

  private changeFoot(): boolean {
    const { animation } = this.player;
    if (animation !== 'walk' && animation !== 'run') return false;
    const strideS = STRIDE_S[animation];
    const foot = this.blend.timeOf(animation, strideS) < strideS / 2 ? 0 : 1;
    const hasChanged = foot !== this.foot && animation === this.animation;
    this.foot = foot;
    return hasChanged;
  }

  private forgetLeap(): void {
    this.peakY = this.player.position[1];
    this.jumpWaitS = 0;
  }

  private noteSeat(context: TrackContext): void {
    const { vehicle, animation } = this.player;
    if (animation !== 'death') this.report(context, vehicle === null ? 'leave' : 'board', 1);
  }

  private noteMoves(context: TrackContext, hasStepped: boolean): void {
    const { animation, position, status } = this.player;
    const y = position[1];
    this.stepWaitS -= context.dt;
    if (this.animation === 'jump' && y < SEA_LEVEL_M && this.y >= SEA_LEVEL_M)
      this.report(context, 'splash', this.fall);

    if (animation === 'jump') this.noteLeap(context);
    else if (this.animation === 'jump') this.noteLanding(context);
    else if (status === 'dropped') return;
    else if (y < SWIMMING_Y) this.noteSwimming(context, hasStepped);
    else if (hasStepped && this.stepWaitS <= 0) this.report(context, 'step', STEP_STRENGTH[gaitOf(animation)]);
  }

  private noteLeap(context: TrackContext): void {
    const { position } = this.player;
    if (this.animation !== 'jump') {
      this.leapFromY = this.y;
      this.peakY = this.y;
      this.jumpWaitS = JUMP_WITHIN_S;
    }
    this.peakY = Math.max(this.peakY, position[1]);
    if (this.jumpWaitS > 0 && position[1] - this.leapFromY > JUMP_RISE_M) {
      this.jumpWaitS = 0;
      context.report('jump', setPlace(to, position[0], this.leapFromY, position[2]), 1, 1);
    }
    this.jumpWaitS -= context.dt;
  }

  private noteLanding(context: TrackContext): void {
    const { position } = this.player;
    const { aboveM, lengthM, radiusM } = FLOOR_PROBE;
    setPlace(from, position[0], position[1] + aboveM, position[2]);
    setPlace(to, position[0], from[1] - lengthM, position[2]);
    const share = context.view.sweepBall(from, to, radiusM);
    to[1] = share < 1 ? from[1] - share * lengthM - radiusM : position[1];
    this.stepWaitS = STEPS_WAIT_S;
    // Water has splashed already.
    if (to[1] >= SEA_LEVEL_M) context.report('land', to, this.fall, 1);
  }

  private noteSwimming(context: TrackContext, hasStepped: boolean): void {
    const hasWadedIn = this.y >= SWIMMING_Y && this.stepWaitS <= 0;
    const hasStroked = hasStepped && this.foot === 0;
    this.rippleWaitS -= context.dt;
    if (hasWadedIn) this.report(context, 'splash', SOFTEST_LANDING);
    else if (hasStroked) this.report(context, 'stroke', 1);
    else if (this.rippleWaitS <= 0) this.report(context, 'ripple', 1);
    else return;
    this.rippleWaitS = RIPPLE_EVERY_S;
  }

  /** How hard the present leap ends. */
  private get fall(): number {
    const share = Math.max(0, this.peakY - this.player.position[1]) / HARDEST_FALL_M;
    return Math.min(1, SOFTEST_LANDING + share);
  }

  private report(context: TrackContext, kind: HappeningKind, strength: number): void {
    context.report(kind, this.player.position, strength, 1);
  }
}

function gaitOf(animation: Animation): 'walk' | 'run' {
  return animation === 'run' ? 'run' : 'walk';
}
