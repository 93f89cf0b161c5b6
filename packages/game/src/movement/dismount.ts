import { cos } from '../math/trig.ts';
import type { Collision, SolidVehicle } from '../physics/collision.ts';
import { spotBeside } from './spot-beside.ts';
import { spawnWalker, WALKER_COUNTS, type WalkerState } from './walker.ts';

/**
 * A walker who has just left a seat: on free ground beside the vehicle, or in the air if it flies. The driver's
 * side is the left. Whatever pose `collision` holds for this vehicle is ignored. `teleports` is used as given.
 */
export function dismount(
  vehicle: SolidVehicle,
  seat: 'driver' | 'passenger',
  collision: Collision,
  teleports: number,
): WalkerState {
  const onItsRoof = cos(vehicle.roll) < 0;
  const onTheLeft = (seat === 'driver') !== onItsRoof;
  const spot = spotBeside(collision, vehicle, onTheLeft ? 1 : -1);
  const walker = spawnWalker({ position: spot?.position ?? [...vehicle.position], yaw: vehicle.yaw });
  return { ...walker, airSteps: spot?.grounded ? 0 : WALKER_COUNTS.airSteps, spared: true, teleports };
}
