/** `[x, y, z]` in metres, with Y up. */
export type Vec3 = [number, number, number];

export const AXES = [0, 1, 2] as const;

export function dot(first: Readonly<Vec3>, second: Readonly<Vec3>): number {
  return first[0] * second[0] + first[1] * second[1] + first[2] * second[2];
}

export function length3(vector: Readonly<Vec3>): number {
  return Math.sqrt(dot(vector, vector));
}

export function scaled(vector: Readonly<Vec3>, factor: number): Vec3 {
  return [vector[0] * factor, vector[1] * factor, vector[2] * factor];
}

/** `from + along * factor`. */
export function offset(from: Readonly<Vec3>, along: Readonly<Vec3>, factor = 1): Vec3 {
  return [from[0] + along[0] * factor, from[1] + along[1] * factor, from[2] + along[2] * factor];
}

export function difference(to: Readonly<Vec3>, from: Readonly<Vec3>): Vec3 {
  return offset(to, from, -1);
}

export function distanceBetween(from: Readonly<Vec3>, to: Readonly<Vec3>): number {
  const x = to[0] - from[0];
  const y = to[1] - from[1];
  const z = to[2] - from[2];
  return Math.sqrt(x * x + y * y + z * z);
}
