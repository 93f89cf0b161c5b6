import { difference, length3, type Vec3 } from '../math/vector.ts';

/** From a walker's feet to the ground under a vehicle's middle. */
export const BOARDING_RANGE_M = 8;

export function distanceBetween(from: Readonly<Vec3>, to: Readonly<Vec3>): number {
  return length3(difference(to, from));
}
