import { cos, sin } from './trig.ts';
import type { Vec3 } from './vector.ts';

/** `[x, y, z, w]`, of unit length. */
export type Quaternion = [number, number, number, number];

/** Takes angles about X, Y and Z, applied in YXZ order: yaw, then pitch, then roll. */
export function quaternionFromEuler(angles: Readonly<Vec3>): Quaternion {
  const x = angles[0];
  const y = angles[1];
  const z = angles[2];
  const sinX = sin(x / 2);
  const cosX = cos(x / 2);
  const sinY = sin(y / 2);
  const cosY = cos(y / 2);
  const sinZ = sin(z / 2);
  const cosZ = cos(z / 2);
  return [
    sinX * cosY * cosZ + cosX * sinY * sinZ,
    cosX * sinY * cosZ - sinX * cosY * sinZ,
    cosX * cosY * sinZ - sinX * sinY * cosZ,
    cosX * cosY * cosZ + sinX * sinY * sinZ,
  ];
}

export function rotate(rotation: Readonly<Quaternion>, vector: Readonly<Vec3>): Vec3 {
  const x = rotation[0];
  const y = rotation[1];
  const z = rotation[2];
  const w = rotation[3];
  const crossX = 2 * (y * vector[2] - z * vector[1]);
  const crossY = 2 * (z * vector[0] - x * vector[2]);
  const crossZ = 2 * (x * vector[1] - y * vector[0]);
  return [
    vector[0] + w * crossX + y * crossZ - z * crossY,
    vector[1] + w * crossY + z * crossX - x * crossZ,
    vector[2] + w * crossZ + x * crossY - y * crossX,
  ];
}

/** Undoes `rotate`. */
export function rotateBack(rotation: Readonly<Quaternion>, vector: Readonly<Vec3>): Vec3 {
  return rotate([-rotation[0], -rotation[1], -rotation[2], rotation[3]], vector);
}

/** Turns by `right`, and then by `left`. */
export function multiply(left: Readonly<Quaternion>, right: Readonly<Quaternion>): Quaternion {
  const [x, y, z, w] = left;
  return [
    w * right[0] + x * right[3] + y * right[2] - z * right[1],
    w * right[1] - x * right[2] + y * right[3] + z * right[0],
    w * right[2] + x * right[1] - y * right[0] + z * right[3],
    w * right[3] - x * right[0] - y * right[1] - z * right[2],
  ];
}

/** 1 for the same rotation, and -1 for the same with every sign changed. */
export function alignment(first: Readonly<Quaternion>, second: Readonly<Quaternion>): number {
  return first[0] * second[0] + first[1] * second[1] + first[2] * second[2] + first[3] * second[3];
}

/** The short way round. Its rate is even only over small turns. */
export function blendRotations(from: Readonly<Quaternion>, to: Readonly<Quaternion>, share: number): Quaternion {
  const weight = alignment(from, to) < 0 ? -share : share;
  const sum = from.map((part, axis) => part * (1 - share) + (to[axis] as number) * weight) as Quaternion;
  const length = Math.sqrt(alignment(sum, sum));
  return sum.map((part) => part / length) as Quaternion;
}
