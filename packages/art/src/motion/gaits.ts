// Walking and running on the spot. The left foot lands at phase 0 and the right at 0.5.
import { MathUtils } from 'three';
import { CLIP_SPEEDS } from '../catalog.ts';
import type { Side } from '../model/rig.ts';
import { type Foot, plantedFoot } from './legs.ts';
import { arm, type Clip, type Pose, type Turns, wave } from './pose.ts';
import type { TailMotion } from './tails.ts';

const { lerp, smoothstep } = MathUtils;

/** Lengths are in metres and angles in radians. */
export interface Gait {
  speed: number;
  seconds: number;
  frames: number;
  /** The share of the cycle that each foot spends on the ground. */
  stance: number;
  /** How far ahead of the hips a foot lands. */
  landZ: number;
  landPitch: number;
  pushPitch: number;
  footLift: number;
  /** How far the swinging foot trails behind and then reaches ahead, beyond its footprints. */
  reach: number;
  crouch: number;
  bounce: number;
  lean: number;
  twist: number;
  armSwing: number;
  elbowBend: number;
  effort: number;
}

export const WALK: Gait = {
  speed: CLIP_SPEEDS.walk,
  seconds: 0.6,
  frames: 48,
  stance: 18 / 48,
  landZ: 0.27,
  landPitch: -0.4,
  pushPitch: 0.85,
  footLift: 0.1,
  reach: 0,
  crouch: 0.04,
  bounce: 0.028,
  lean: 0.08,
  twist: 0.16,
  armSwing: 0.75,
  elbowBend: 0.6,
  effort: 0.45,
};

export const RUN: Gait = {
  speed: CLIP_SPEEDS.run,
  seconds: 0.5,
  frames: 60,
  stance: 12 / 60,
  landZ: 0.24,
  landPitch: -0.25,
  pushPitch: 0.9,
  footLift: 0.28,
  reach: 0.17,
  crouch: 0.025,
  bounce: 0.05,
  lean: 0.34,
  twist: 0.22,
  armSwing: 1.1,
  elbowBend: 1.35,
  effort: 1,
};

function stanceFoot(gait: Gait, side: Side, progress: number): Foot {
  const travelled = gait.speed * gait.seconds * gait.stance * progress;
  const heelRoll = 1 - smoothstep(progress, 0, 0.3);
  const toeRoll = Math.max(0, (progress - 0.5) / 0.5) ** 2;
  return plantedFoot(side, gait.landZ - travelled, gait.landPitch * heelRoll + gait.pushPitch * toeRoll);
}

function swingFoot(gait: Gait, side: Side, progress: number): Foot {
  const from = stanceFoot(gait, side, 1);
  const to = stanceFoot(gait, side, 0);
  const ankle = from.ankle.lerp(to.ankle, smoothstep(progress, 0, 1));
  // The foot leaves and meets the ground at the ground's own speed, so it trails at first and overshoots at last.
  const groundTravel = gait.speed * gait.seconds * (1 - gait.stance);
  const remaining = 1 - progress;
  ankle.z += groundTravel * (remaining * progress ** 9 - progress * remaining ** 9);
  ankle.z -= gait.reach * wave(progress) * Math.sin(Math.PI * progress) ** 0.5;
  ankle.y += gait.footLift * Math.sin(Math.PI * progress ** 0.8) ** 0.8;
  const flick = gait.effort * 2.5 * progress * remaining ** 2;
  return { ankle, pitch: lerp(from.pitch, to.pitch, smoothstep(progress, 0.15, 0.95)) + flick, yaw: 0 };
}

function footAt(gait: Gait, side: Side, phase: number): Foot {
  const own = phase % 1;
  if (own <= gait.stance) return stanceFoot(gait, side, own / gait.stance);
  return swingFoot(gait, side, (own - gait.stance) / (1 - gait.stance));
}

function swingArm(gait: Gait, side: Side, phase: number): Turns {
  const bend = gait.elbowBend - 0.32 * wave(phase + 0.2);
  return arm(side, 0.1 + gait.armSwing * wave(phase + 0.3), 0.3, bend);
}

function gaitPose(gait: Gait, tail: TailMotion, phase: number): Pose {
  const sinceMidStance = phase - gait.stance / 2;
  const dip = (lag: number) => wave(2 * (sinceMidStance - lag) + 0.25);
  const overLeftFoot = wave(sinceMidStance + 0.25);
  const twist = gait.twist * wave(phase + 0.3);
  return {
    shift: [0.018 * overLeftFoot, -gait.crouch - gait.bounce * dip(0), 0],
    turns: {
      hips: [0.5 * gait.lean, -twist, 0.04 * overLeftFoot],
      spine: [0.5 * gait.lean + 0.035 * dip(0.04), 2 * twist, -0.08 * overLeftFoot],
      head: [-0.75 * gait.lean + 0.045 * dip(0.1), -0.8 * twist, 0.05 * wave(sinceMidStance + 0.15)],
      crest: [-0.25 * gait.effort - 0.18 * dip(0.12), 0, 0.05 * wave(sinceMidStance)],
      ...swingArm(gait, 'left', phase),
      ...swingArm(gait, 'right', phase + 0.5),
      ...tail(phase, gait.effort),
    },
    feet: { left: footAt(gait, 'left', phase), right: footAt(gait, 'right', phase + 0.5) },
  };
}

export function gaitClip(gait: Gait, tail: TailMotion): Clip {
  return { seconds: gait.seconds, frames: gait.frames, poseAt: (phase) => gaitPose(gait, tail, phase) };
}
