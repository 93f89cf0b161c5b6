/** `[x, y, z, w]`, of length one. */
export type Quaternion = [number, number, number, number];

const turn: Quaternion = [0, 0, 0, 1];

function multiply(left: Quaternion, right: Quaternion, into: Quaternion): Quaternion {
  const [ax, ay, az, aw] = left;
  const [bx, by, bz, bw] = right;
  into[0] = aw * bx + ax * bw + ay * bz - az * by;
  into[1] = aw * by - ax * bz + ay * bw + az * bx;
  into[2] = aw * bz + ax * by - ay * bx + az * bw;
  into[3] = aw * bw - ax * bx - ay * by - az * bz;
  return into;
}

/** Turns `value` by a share of the shortest rotation from `from` to `to`. With `value` equal to `from`, a slerp. */
export function shiftQuaternion(
  value: Quaternion,
  from: Quaternion,
  to: Quaternion,
  weight: number,
  into: Quaternion = [0, 0, 0, 1],
): Quaternion {
  for (let axis = 0; axis < 3; axis++) turn[axis] = -(from[axis] as number);
  turn[3] = from[3];
  multiply(to, turn, turn);

  const sine = Math.sqrt(turn[0] * turn[0] + turn[1] * turn[1] + turn[2] * turn[2]);
  const halfAngle = Math.atan2(sine, Math.abs(turn[3])) * (turn[3] < 0 ? -weight : weight);
  const stretch = sine === 0 ? 0 : Math.sin(halfAngle) / sine;
  for (let axis = 0; axis < 3; axis++) turn[axis] = (turn[axis] as number) * stretch;
  turn[3] = Math.cos(halfAngle);
  return multiply(turn, value, into);
}
