// The skeleton that all avatars share. At rest no bone is rotated and the limbs hang straight down. Left is +X.
import { Bone, Vector3 } from 'three';
import type { Triple } from './shape.ts';

/** Each bone's parent. Parents come before their children. */
export const PARENTS = {
  hips: null,
  spine: 'hips',
  head: 'spine',
  eyes: 'head',
  crest: 'head',
  tail: 'spine',
  tailTip: 'tail',
  leftUpperArm: 'spine',
  leftLowerArm: 'leftUpperArm',
  rightUpperArm: 'spine',
  rightLowerArm: 'rightUpperArm',
  leftUpperLeg: 'hips',
  leftLowerLeg: 'leftUpperLeg',
  leftFoot: 'leftLowerLeg',
  rightUpperLeg: 'hips',
  rightLowerLeg: 'rightUpperLeg',
  rightFoot: 'rightLowerLeg',
} as const;

export type BoneName = keyof typeof PARENTS;
export const BONES = Object.keys(PARENTS) as BoneName[];

export type Side = 'left' | 'right';
export const SIDES: readonly Side[] = ['left', 'right'];
export const SIGN = { left: 1, right: -1 } as const;

/** Heights of the joints at rest, in metres. */
export const JOINT_Y = { ankle: 0.1, knee: 0.38, hip: 0.66, waist: 0.74, elbow: 0.87, shoulder: 1.06, neck: 1.15 };
/** Half the distance between the legs. */
export const LEG_X = 0.115;
/** The ends of every sole, which a foot rolls over. */
export const SOLE_Z = { heel: -0.09, toe: 0.19 };

/** Where the joints that differ between avatars are. */
export interface Build {
  shoulderX: number;
  /** The height that the eyes close toward. */
  eyeY: number;
  /** The base of whatever wobbles on the head: ears, an aerial, a hat's point. */
  crest: Triple;
  /** The two joints of whatever trails behind: a tail, a scarf, a cape. */
  tail: Triple;
  tailTip: Triple;
}

export type Skeleton = Record<BoneName, Bone>;

/** Every joint at rest, in model space. */
export function restJoints({ shoulderX, eyeY, crest, tail, tailTip }: Build): Record<BoneName, Triple> {
  return {
    hips: [0, JOINT_Y.hip, 0],
    spine: [0, JOINT_Y.waist, 0],
    head: [0, JOINT_Y.neck, 0],
    eyes: [0, eyeY, 0],
    crest,
    tail,
    tailTip,
    leftUpperArm: [shoulderX, JOINT_Y.shoulder, 0],
    leftLowerArm: [shoulderX, JOINT_Y.elbow, 0],
    rightUpperArm: [-shoulderX, JOINT_Y.shoulder, 0],
    rightLowerArm: [-shoulderX, JOINT_Y.elbow, 0],
    leftUpperLeg: [LEG_X, JOINT_Y.hip, 0],
    leftLowerLeg: [LEG_X, JOINT_Y.knee, 0],
    leftFoot: [LEG_X, JOINT_Y.ankle, 0],
    rightUpperLeg: [-LEG_X, JOINT_Y.hip, 0],
    rightLowerLeg: [-LEG_X, JOINT_Y.knee, 0],
    rightFoot: [-LEG_X, JOINT_Y.ankle, 0],
  };
}

export function createSkeleton(build: Build): Skeleton {
  const joints = restJoints(build);
  const skeleton = Object.fromEntries(BONES.map((name) => [name, new Bone()])) as Skeleton;
  for (const name of BONES) {
    const parent = PARENTS[name];
    skeleton[name].position.set(...joints[name]);
    if (parent === null) continue;
    skeleton[name].position.sub(new Vector3(...joints[parent]));
    skeleton[parent].add(skeleton[name]);
  }
  return skeleton;
}
