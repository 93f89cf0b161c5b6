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
