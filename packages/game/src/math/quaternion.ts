import { cos, sin } from './trig.ts';
import type { Vec3 } from './vector.ts';

/** `[x, y, z, w]`, of unit length. */
export type Quaternion = [number, number, number, number];

/** Takes angles about X, Y and Z, applied in YXZ order: yaw, then pitch, then roll. */
export function quaternionFromEuler([x, y, z]: Readonly<Vec3>): Quaternion {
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
export function rotateBack([x, y, z, w]: Readonly<Quaternion>, vector: Readonly<Vec3>): Vec3 {
  return rotate([-x, -y, -z, w], vector);
}
