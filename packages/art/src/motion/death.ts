// A startled hop, a pirouette and a belly flop. Face down suits every avatar, as tails and packs end up on top.
import { MathUtils } from 'three';
import { SIDES, SIGN } from '../model/rig.ts';
import { type Gauge, placeAt, settle } from './ground.ts';
import { arm, type Clip, leg, type Pose, type Turns, ZERO } from './pose.ts';
import { type Key, tween } from './tween.ts';

const IMPACT = 0.6;
const AT_REST = 0.8;
const FACE_DOWN = Math.PI / 2;
/** Lying down, the head is further from the hips than the feet are; this centres the body on the origin. */
const LYING_Z = -0.2;

const STANDING: Pose = { shift: ZERO, turns: { ...arm('left', 0, 0.24, 0.3), ...arm('right', 0, 0.24, 0.3) } };

const STARTLED: Pose = {
  shift: ZERO,
  turns: {
    hips: [-0.2, 0, 0],
    spine: [-0.25, 0, 0],
    head: [-0.25, 0, 0],
    crest: [0.35, 0, 0],
    ...arm('left', -0.3, 2.1, 0.3),
    ...arm('right', -0.3, 2.1, 0.3),
    ...leg('left', -0.5, 0.4, 0.5, 0.3),
    ...leg('right', 0.1, 0.4, 0.9, 0.5),
  },
  eyes: 1.3,
};

function prone(turns: Turns): Pose {
  const sprawl: Turns = {
    hips: [FACE_DOWN, 0, 0],
    leftUpperArm: [0, 0, 1.7],
    leftLowerArm: [0, 0, 0.5],
    rightUpperArm: [0, 0, -0.9],
    rightLowerArm: [0, 0, 0.3],
    ...leg('left', 0, 0.35, 0.15, 1.2),
    ...leg('right', 0, 0.25, 0.3, 1.1),
  };
  return { shift: [0, 0, LYING_Z], turns: { ...sprawl, ...turns }, eyes: 0 };
}

/** The belly on the ground, and the head and each limb lowered until it touches too. */
function lying(gauge: Gauge, tail: Turns): Pose {
  let pose = placeAt(gauge, prone({ head: [0, 1.15, 0], ...tail }), 0, ['hips', 'spine']);
  pose = settle(gauge, pose, ['head', 'crest'], [0, -0.9, 0.4]);
  for (const side of SIDES) {
    pose = settle(gauge, pose, [`${side}UpperArm`, `${side}LowerArm`], [1, 0, -SIGN[side]]);
    pose = settle(gauge, pose, [`${side}UpperLeg`, `${side}LowerLeg`, `${side}Foot`], [0, 0.4, -0.8]);
  }
  return pose;
}

function arc(phase: number, start: number, end: number, height: number): number {
  const progress = MathUtils.clamp(MathUtils.inverseLerp(start, end, phase), 0, 1);
  return 4 * height * progress * (1 - progress);
}

/** `limpTail` is how the tail lies at the end. */
export function deathClip(gauge: Gauge, limpTail: Turns): Clip {
  const keys: Key[] = [
    [0, STANDING],
    [0.16, STARTLED],
    [IMPACT, prone({ head: [-0.6, 0.5, 0], crest: [-0.4, 0, 0], tail: [0.6, 0, 0] })],
    [0.76, prone({ head: [-0.5, 1, 0], ...leg('left', 0.5, 0.3, 1.3, 0.8), ...leg('right', 0.35, 0.2, 1.7, 0.8) })],
    [1, lying(gauge, limpTail)],
  ];
  const poseAt = (phase: number): Pose => {
    const pose = tween(keys, phase);
    const [pitch] = pose.turns.hips ?? ZERO;
    const spin = 2 * Math.PI * MathUtils.smoothstep(phase, 0.06, IMPACT - 0.04);
    const height = arc(phase, 0, IMPACT, 0.45) + arc(phase, IMPACT, AT_REST, 0.07);
    return placeAt(gauge, { ...pose, turns: { ...pose.turns, hips: [pitch, spin, 0] } }, height);
  };
  return { seconds: 1.1, frames: 40, poseAt };
}
