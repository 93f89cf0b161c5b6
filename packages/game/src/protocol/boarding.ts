import { distanceBetween, type Vec3 } from '../math/vector.ts';
import { VEHICLE_BODIES, type VehiclePose } from '../movement/vehicle-kinds.ts';

export const BOARDING_RANGE_M = 8;

/** To the ground under a vehicle's middle, less what its scale adds to its length: a giant's bumper is within reach. */
export function boardingDistance(
  feet: Readonly<Vec3>,
  vehicle: Pick<VehiclePose, 'kind' | 'scale' | 'position'>,
): number {
  const halfLengthM = Math.max(...VEHICLE_BODIES[vehicle.kind].boxes.map(({ halfSize }) => halfSize[2]));
  return distanceBetween(feet, vehicle.position) - Math.max(0, vehicle.scale - 1) * halfLengthM;
}
