/** Poses, and the little arithmetic that correction does on them. */
import { type Quaternion, shiftQuaternion } from '../wire/quaternion.ts';

export type Vector3 = [number, number, number];

export interface Pose {
  position: Vector3;
  rotation: Quaternion;
}

export interface MotionState extends Pose {
  /** World units a second. */
  velocity: Vector3;
  /** Radians a second about the world's axes. */
  angularVelocity: Vector3;
}

export const NO_TURN: Quaternion = [0, 0, 0, 1];

export function still(): Vector3 {
  return [0, 0, 0];
}

export function lengthOf([x, y, z]: Vector3): number {
  return Math.sqrt(x * x + y * y + z * z);
}

/** `start + direction * amount` */
export function along(start: Vector3, direction: Vector3, amount: number): Vector3 {
  return [start[0] + direction[0] * amount, start[1] + direction[1] * amount, start[2] + direction[2] * amount];
}

export function between(from: Vector3, to: Vector3): Vector3 {
  return along(to, from, -1);
}

export function lerp(from: Vector3, to: Vector3, share: number): Vector3 {
  return along(from, between(from, to), share);
}

export function slerp(from: Quaternion, to: Quaternion, share: number): Quaternion {
  return shiftQuaternion(from, from, to, share);
}

/** From 0 to π. Unlike an arc cosine, this stays exact for small angles and for an engine's 32-bit quaternions. */
export function angleBetween(from: Quaternion, to: Quaternion): number {
  const [x, y, z, w] = shiftQuaternion(NO_TURN, from, to, 1);
  return 2 * Math.atan2(lengthOf([x, y, z]), Math.abs(w));
}

export function spun(rotation: Quaternion, angularVelocity: Vector3, seconds: number): Quaternion {
  const rate = lengthOf(angularVelocity);
  if (rate === 0) return [...rotation];
  const halfAngle = (rate * seconds) / 2;
  const turn: Quaternion = [...along(still(), angularVelocity, Math.sin(halfAngle) / rate), Math.cos(halfAngle)];
  return shiftQuaternion(rotation, NO_TURN, turn, 1);
}
