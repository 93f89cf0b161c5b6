// The loops in which both feet stay where they are.
import { Vector3 } from 'three';
import { JOINT_Y, LEG_X } from '../model/rig.ts';
import { arm, type Clip, type Pose, wave } from './pose.ts';
import type { TailMotion } from './tails.ts';

export const FEET = {
  left: { ankle: new Vector3(LEG_X + 0.025, JOINT_Y.ankle, 0), pitch: 0, yaw: 0.2 },
  right: { ankle: new Vector3(-LEG_X - 0.025, JOINT_Y.ankle, 0), pitch: 0, yaw: -0.2 },
};

/** Rises from 0 to 1 at `centre`, and is 0 further than `reach` from it. */
export function pulse(phase: number, centre: number, reach: number): number {
  const distance = Math.min(1, Math.abs(phase - centre) / reach);
  return (1 + Math.cos(Math.PI * distance)) / 2;
}

export function idleClip(tail: TailMotion): Clip {
  const poseAt = (phase: number): Pose => {
    const breath = (lag: number) => wave(2 * phase - lag);
    const sway = wave(phase);
    const glance = pulse(phase, 0.3, 0.22) - pulse(phase, 0.75, 0.22);
    return {
      shift: [0.014 * sway, -0.011 + 0.006 * breath(0), 0],
      turns: {
        hips: [0, 0.04 * sway, 0.018 * sway],
        spine: [-0.025 * breath(0.1), 0.06 * glance, -0.045 * sway],
        head: [-0.02 + 0.03 * breath(0.3), 0.22 * glance, 0.05 * wave(phase - 0.1)],
        crest: [0.07 * breath(0.45), 0, 0.05 * wave(phase - 0.2)],
        ...arm('left', 0.04 * sway, 0.3 + 0.035 * breath(0.15), 0.3 + 0.06 * breath(0.3)),
        ...arm('right', -0.04 * sway, 0.3 + 0.035 * breath(0.15), 0.3 + 0.06 * breath(0.3)),
        ...tail(phase, 0),
      },
      feet: FEET,
      eyes: 1 - pulse(phase, 0.5, 0.04),
    };
  };
  return { seconds: 3.2, frames: 48, poseAt };
}

export function waveClip(tail: TailMotion): Clip {
  const poseAt = (phase: number): Pose => {
    const beat = (lag: number) => wave(2 * phase - lag);
    return {
      shift: [0.02 + 0.012 * wave(phase), -0.028 + 0.014 * beat(0), 0],
      turns: {
        hips: [0, 0.05, -0.03],
        spine: [-0.04, 0.08, -0.12 - 0.035 * beat(0.05)],
        head: [-0.06, -0.12, -0.08 - 0.05 * beat(0.2)],
        crest: [0, 0, -0.12 * beat(0.35)],
        rightUpperArm: [-0.3, 0.25, -1.95 - 0.16 * beat(0)],
        rightLowerArm: [0, 0, -0.4 - 0.45 * beat(0.12)],
        ...arm('left', 0.1, 0.42 + 0.05 * beat(0.2), 0.4),
        ...tail(phase, 0.1),
      },
      feet: FEET,
    };
  };
  return { seconds: 1, frames: 30, poseAt };
}
