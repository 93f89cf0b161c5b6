/** A car or a plane. The authority and prediction run this same step, and get the same bits. */
import { length3, type Vec3 } from '../math/vector.ts';
import type { Collision } from '../physics/collision.ts';
import { halfExtentM, SEA_LEVEL_M, type Terrain } from '../terrain/terrain.ts';
import { stepCar } from './car.ts';
import type { Controls } from './controls.ts';
import { FLARE_M } from './flight.ts';
import { STEP_SECONDS } from './grids.ts';
import { halt, park } from './parking.ts';
import { stepPlane } from './plane.ts';
import { centreOf, radiusOf } from './vehicle-boxes.ts';
import { vehicleControls } from './vehicle-controls.ts';
import { copyVehicle, roundVehicle, type VehicleState } from './vehicle-state.ts';

/** How far past its own size and its travel a step can touch anything. */
const SPARE_REACH_M = 1.5;

/**
 * Advances by one step of `STEP_HZ`, and leaves `state` as it was. `controls` is null while nobody drives.
 * A `nudge` joins the step's move, and is stopped by whatever stops that.
 * A vehicle that is parked, crashed or sunk comes back as the very same object.
 */
export function stepVehicle(
  state: Readonly<VehicleState>,
  controls: Controls | null,
  collision: Collision,
  nudge?: Readonly<Vec3>,
): VehicleState {
  if (state.fate !== 'sound') return state;
  const wanted = vehicleControls(controls);
  const next = copyVehicle(state);
  const reachM = reachOf(state) + (nudge ? length3(nudge) : 0);
  const obstacles = collision.obstaclesNear(state.position, reachM, state.id);
  const step = state.kind === 'car' ? stepCar : stepPlane;
  step(next, wanted, { terrain: collision.terrain, obstacles, nudge });

  if (next.fate === 'sound' && isLost(next, collision.terrain)) next.fate = isDitching(next) ? 'crashed' : 'sunk';
  if (next.fate !== 'sound') halt(next);
  roundVehicle(next);
  return park(state, next, wanted);
}

/** How far from its position a step looks for obstacles. */
export function reachOf(vehicle: Readonly<VehicleState>): number {
  const ownM = vehicle.kind === 'plane' && vehicle.airborne ? Math.max(radiusOf(vehicle), FLARE_M) : radiusOf(vehicle);
  return ownM + 2 * length3(vehicle.velocity) * STEP_SECONDS + SPARE_REACH_M;
}

/** Its occupants respawn, rather than swim home from far out at sea. */
function isDitching({ kind, airborne }: VehicleState): boolean {
  return kind === 'plane' && airborne;
}

function isLost(vehicle: VehicleState, terrain: Terrain): boolean {
  const [x, y, z] = vehicle.position;
  if (Math.max(Math.abs(x), Math.abs(z)) > halfExtentM(terrain)) return true;
  return y - radiusOf(vehicle) < SEA_LEVEL_M && centreOf(vehicle)[1] < SEA_LEVEL_M;
}
