/** Which vehicle a player means, and may ask for, as things are drawn. The authority checks again. */
import { type Quaternion, quaternionFromEuler, rotate } from '../math/quaternion.ts';
import { difference, offset, scaled, type Vec3 } from '../math/vector.ts';
import { type Box, VEHICLE_BODIES } from '../movement/vehicle-kinds.ts';
import { BOARDING_RANGE_M, boardingDistance } from '../protocol/boarding.ts';
import type { VehicleView, WorldView } from './world-view.ts';

const RAY_RADIUS_M = 0.01;

type Scene = Pick<WorldView, 'me' | 'players' | 'vehicles' | 'sweepBall'>;

/** Infinite for a player who cannot board anything. */
function reachTo({ me }: Scene, vehicle: VehicleView): number {
  const isOnFoot = me && me.vehicle === null && me.animation !== 'death';
  return isOnFoot ? boardingDistance(me.position, vehicle) : Number.POSITIVE_INFINITY;
}

export function nearestBoardable(scene: Scene): VehicleView | null {
  let nearest: VehicleView | null = null;
  let nearestM = BOARDING_RANGE_M;
  for (const vehicle of scene.vehicles.values()) {
    const reachM = reachTo(scene, vehicle);
    if (reachM > nearestM || (vehicle.driver !== null && vehicle.passenger !== null)) continue;
    nearest = vehicle;
    nearestM = reachM;
  }
  return nearest;
}

export function canTakeWheel({ me, vehicles, players }: Scene): boolean {
  const vehicle = me?.vehicle ? vehicles.get(me.vehicle) : undefined;
  if (!vehicle || vehicle.passenger !== me?.id) return false;
  return vehicle.driver === null || players.get(vehicle.driver)?.status === 'dropped';
}

export function vehicleOnRay(scene: Scene, origin: Readonly<Vec3>, direction: Readonly<Vec3>): VehicleView | null {
  let first: VehicleView | null = null;
  let firstHit = Number.POSITIVE_INFINITY;
  for (const vehicle of scene.vehicles.values()) {
    const hit = hitVehicle(vehicle, origin, direction);
    if (hit >= firstHit) continue;
    first = vehicle;
    firstHit = hit;
  }
  if (!first || reachTo(scene, first) > BOARDING_RANGE_M) return null;
  const point = offset(origin, direction, firstHit);
  return scene.sweepBall(origin, point, RAY_RADIUS_M) < 1 ? null : first;
}

/** How many lengths of `direction` away the ray meets the vehicle. Infinite if it misses. */
function hitVehicle(vehicle: VehicleView, origin: Readonly<Vec3>, direction: Readonly<Vec3>): number {
  const [x, y, z, w] = quaternionFromEuler(vehicle.rotation);
  const unturn: Quaternion = [-x, -y, -z, w];
  const start = rotate(unturn, scaled(difference(origin, vehicle.position), 1 / vehicle.scale));
  const along = rotate(unturn, scaled(direction, 1 / vehicle.scale));
  return Math.min(...VEHICLE_BODIES[vehicle.kind].boxes.map((box) => hitBox(box, start, along)));
}

function hitBox({ centre, halfSize }: Box, start: Vec3, along: Vec3): number {
  let enters = 0;
  let leaves = Number.POSITIVE_INFINITY;
  for (const axis of [0, 1, 2] as const) {
    const toLow = (centre[axis] - halfSize[axis] - start[axis]) / along[axis];
    const toHigh = (centre[axis] + halfSize[axis] - start[axis]) / along[axis];
    enters = Math.max(enters, Math.min(toLow, toHigh));
    leaves = Math.min(leaves, Math.max(toLow, toHigh));
  }
  return enters <= leaves ? enters : Number.POSITIVE_INFINITY;
}
