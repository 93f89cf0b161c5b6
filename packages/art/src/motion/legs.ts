import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { JOINT_Y, LEG_X, SIGN, type Side, type Skeleton, SOLE_Z } from '../model/rig.ts';

/** Thigh and shin are equally long. */
const SEGMENT_M = JOINT_Y.hip - JOINT_Y.knee;
const X_AXIS = new Vector3(1, 0, 0);

/** A foot in model space. Positive pitch points the toes down. */
export interface Foot {
  ankle: Vector3;
  pitch: number;
  yaw: number;
}

/** A foot that would lie flat at `z`, rolled onto its toe (positive pitch) or its heel without slipping. */
export function plantedFoot(side: Side, z: number, pitch: number): Foot {
  const pivot = pitch > 0 ? SOLE_Z.toe : SOLE_Z.heel;
  const ankle = new Vector3(SIGN[side] * LEG_X, JOINT_Y.ankle, -pivot).applyAxisAngle(X_AXIS, pitch);
  return { ankle: ankle.setZ(ankle.z + pivot + z), pitch, yaw: 0 };
}

/** Two-bone inverse kinematics, with the knee forward. A foot out of reach falls short along the line to it. */
export function reachWithLeg(skeleton: Skeleton, side: Side, foot: Foot): void {
  const { hips } = skeleton;
  const thigh = skeleton[`${side}UpperLeg`];
  const shin = skeleton[`${side}LowerLeg`];
  const toHips = hips.quaternion.clone().invert();
  const reach = foot.ankle.clone().sub(hips.position).applyQuaternion(toHips).sub(thigh.position);
  const fold = Math.acos(Math.min(1, reach.length() / (2 * SEGMENT_M)));

  const up = reach.clone().normalize().negate();
  const forward = X_AXIS.clone().cross(up).normalize();
  const aim = new Matrix4().makeBasis(up.clone().cross(forward), up, forward);
  thigh.quaternion.setFromRotationMatrix(aim).multiply(new Quaternion().setFromAxisAngle(X_AXIS, -fold));
  shin.quaternion.setFromAxisAngle(X_AXIS, 2 * fold);

  const toShin = hips.quaternion.clone().multiply(thigh.quaternion).multiply(shin.quaternion).invert();
  skeleton[`${side}Foot`].quaternion.setFromEuler(new Euler(foot.pitch, foot.yaw, 0, 'YXZ')).premultiply(toShin);
}
