// The emotes but for the wave. Each loops, and its length divides the time for which the game plays it.
import { MathUtils, Vector3 } from 'three';
import { JOINT_Y, LEG_X, SIGN, type Side } from '../model/rig.ts';
import type { Foot } from './legs.ts';
import { arm, type Clip, type Pose, type Turns, wave } from './pose.ts';
import { FEET, pulse } from './standing.ts';
import type { TailMotion } from './tails.ts';

const HOP_M = 0.2;
const CROUCH_M = 0.11;
/** The share of a hop that is spent in the air. */
const AIRBORNE_SHARE = 0.56;

/** A foot set wide, and lifted straight up. */
function wideFoot(side: Side, liftM: number): Foot {
  const ankle = new Vector3(SIGN[side] * (LEG_X + 0.06), JOINT_Y.ankle + liftM, 0);
  return { ankle, pitch: 0, yaw: SIGN[side] * 0.3 };
}

/** From a fist pumping at the chest, when `raised` is 0, to pointing at the sky. */
function discoArm(side: Side, raised: number, pump: number): Turns {
  const out = MathUtils.lerp(0.55 + 0.2 * pump, 2.2 + 0.15 * pump, raised);
  return arm(side, MathUtils.lerp(-0.35, -0.4, raised), out, MathUtils.lerp(1.7, 0.25 - 0.25 * pump, raised));
}

/** Four beats at 120 a minute: two to the left and two to the right, each pair with an arm up and a knee lifted. */
export function danceClip(tail: TailMotion): Clip {
  const poseAt = (phase: number): Pose => {
    const beat = (lag: number) => wave(4 * phase - lag);
    const lean = (lag: number) => Math.tanh(2.2 * wave(phase - lag));
    return {
      shift: [0.085 * lean(0), -0.075 + 0.04 * beat(0.25), 0],
      turns: {
        hips: [0, 0.3 * lean(0), 0.1 * lean(0)],
        spine: [0.04 - 0.08 * beat(0.35), 0.1 * lean(0.04), 0.06 * lean(0.03)],
        head: [-0.06 - 0.13 * beat(0.45), 0.12 * lean(0.05), 0.1 * lean(0.06)],
        crest: [-0.22 * beat(0.6), 0, 0.16 * lean(0.1)],
        ...discoArm('left', (1 + lean(0.02)) / 2, beat(0.3)),
        ...discoArm('right', (1 - lean(0.02)) / 2, beat(0.3)),
        ...tail(2 * phase, 0.45),
      },
      feet: {
        left: wideFoot('left', 0.15 * pulse(phase, 0.8, 0.15)),
        right: wideFoot('right', 0.15 * pulse(phase, 0.3, 0.15)),
      },
    };
  };
  return { seconds: 2, frames: 48, poseAt };
}

/** A crouch with the fists drawn in, and a hop with both arms flung up. */
export function cheerClip(tail: TailMotion): Clip {
  const poseAt = (phase: number): Pose => {
    const flight = Math.min(1, phase / AIRBORNE_SHARE);
    const height = 4 * flight * (1 - flight);
    const crouch = Math.sin((Math.PI * Math.max(0, phase - AIRBORNE_SHARE)) / (1 - AIRBORNE_SHARE));
    const stretch = (lag: number) => wave(phase - lag);
    const raised = (1 + Math.tanh(2 * stretch(0) + 0.6)) / 2;
    const cheering = (side: Side) => arm(side, -0.35, MathUtils.lerp(0.9, 2.35, raised), 1.6 * (1 - raised));
    return {
      shift: [0, HOP_M * height - CROUCH_M * crouch - 0.012, 0],
      turns: {
        spine: [0.02 - 0.16 * stretch(0.03), 0, 0],
        head: [-0.12 - 0.14 * stretch(0.1), 0, 0],
        crest: [0.25 * stretch(0.3), 0, 0],
        ...cheering('left'),
        ...cheering('right'),
        ...tail(phase, 0.5),
      },
      feet: { left: wideFoot('left', 1.4 * HOP_M * height), right: wideFoot('right', 1.4 * HOP_M * height) },
      eyes: 1 - pulse(phase, 0.28, 0.25),
    };
  };
  return { seconds: 2 / 3, frames: 25, poseAt };
}

/** A stage bow: one hand to the chest, the other swept out behind, and the eyes shut. */
export function bowClip(tail: TailMotion): Clip {
  const poseAt = (phase: number): Pose => {
    const held = (from: number, to: number) =>
      MathUtils.smoothstep(phase, from, from + 0.24) - MathUtils.smoothstep(phase, to - 0.26, to);
    const flourish = held(0, 1);
    const bow = held(0.1, 0.9);
    const nod = held(0.16, 0.94);
    return {
      shift: [0, -0.011 - 0.05 * bow, -0.1 * bow],
      turns: {
        hips: [0.42 * bow, 0, 0],
        spine: [0.42 * bow - 0.12 * (flourish - bow), 0, 0],
        head: [0.2 * nod - 0.2 * (flourish - nod), 0, 0],
        crest: [0.3 * held(0.22, 1), 0, 0],
        ...arm('left', 0.7 * bow, 0.3 + 0.95 * flourish, 0.3),
        rightUpperArm: [-0.75 * flourish, 0, -0.3 + 0.2 * flourish],
        rightLowerArm: [-0.3 - 0.3 * flourish, 0, 1.35 * flourish],
        ...tail(phase, 0),
      },
      feet: FEET,
      eyes: 1 - nod,
    };
  };
  return { seconds: 2, frames: 30, poseAt };
}
