import { MathUtils, Vector3 } from 'three';
import { BONES, type BoneName, JOINT_Y, SIDES, type Side, type Skeleton } from '../model/rig.ts';
import type { Triple } from '../model/shape.ts';
import { type Foot, reachWithLeg } from './legs.ts';

/** Angles about X, Y and Z. Positive X leans a spine forward, swings a hanging limb back and lifts a tail. */
export type Turns = Partial<Record<BoneName, Triple>>;

export interface Pose {
  /** Metres from the hips' rest position. */
  shift: Triple;
  turns: Turns;
  /** Where the feet must be. When given, this decides the legs' angles. */
  feet?: Record<Side, Foot>;
  /** From 0, shut, to 1, open, which is the default. */
  eyes?: number;
}

export interface Clip {
  seconds: number;
  /** How many equal intervals the clip is sampled in. */
  frames: number;
  /** The pose at a point from 0 to 1. */
  poseAt: (phase: number) => Pose;
}

export const ZERO: Triple = [0, 0, 0];
const SHUT_EYE_SCALE = 0.14;

/** A sine wave with a period of 1. */
export function wave(phase: number): number {
  return Math.sin(2 * Math.PI * phase);
}

/** One arm: swung back, held out from the body, and bent at the elbow. */
export function arm(side: Side, back: number, out: number, bend: number): Turns {
  return { [`${side}UpperArm`]: [back, 0, side === 'left' ? out : -out], [`${side}LowerArm`]: [-bend, 0, 0] };
}

/** One leg: swung back, held out, bent at the knee, and with the toes pointed. */
export function leg(side: Side, back: number, out: number, bend: number, point: number): Turns {
  return {
    [`${side}UpperLeg`]: [back, 0, side === 'left' ? out : -out],
    [`${side}LowerLeg`]: [bend, 0, 0],
    [`${side}Foot`]: [point, 0, 0],
  };
}

export function applyPose(skeleton: Skeleton, { shift, turns, feet, eyes = 1 }: Pose): void {
  for (const name of BONES) {
    // The hips yaw last, so that a falling body can spin about the vertical.
    skeleton[name].rotation.set(...(turns[name] ?? ZERO), name === 'hips' ? 'YXZ' : 'XYZ');
  }
  skeleton.hips.position.set(0, JOINT_Y.hip, 0).add(new Vector3(...shift));
  skeleton.eyes.scale.setY(MathUtils.lerp(SHUT_EYE_SCALE, 1, eyes));
  if (feet) for (const side of SIDES) reachWithLeg(skeleton, side, feet[side]);
  skeleton.hips.updateMatrixWorld();
}
