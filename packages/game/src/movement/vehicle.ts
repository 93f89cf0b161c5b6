/** A car or a plane. The authority and prediction run this same step, and get the same bits. */
import { length2 } from '../math/scalar.ts';
import { wrapAngle } from '../math/trig.ts';
import { difference, length3 } from '../math/vector.ts';
import type { Collision } from '../physics/collision.ts';
import { halfExtentM, SEA_LEVEL_M, type Terrain } from '../terrain/terrain.ts';
import { stepCar } from './car.ts';
import type { Controls } from './controls.ts';
import { FLARE_M } from './flight.ts';
import { STEP_SECONDS } from './grids.ts';
import { stepPlane } from './plane.ts';
import { centreOf, radiusOf } from './vehicle-boxes.ts';
import { type VehicleControls, vehicleControls } from './vehicle-controls.ts';
import { roundVehicle, VEHICLE_LIMITS, type VehicleState } from './vehicle-state.ts';

/** How far past its own size and its travel a step can touch anything. */
const SPARE_REACH_M = 1.5;
/** A step that moves no part further than this is calm. One step of free fall from rest is a little more. */
const CALM_M = 0.005;
const CALM_SPEED_M_S = 0.01;

/**
 * Advances by one step of `STEP_HZ`, and leaves `state` as it was. `controls` is null while nobody drives.
 * A vehicle that is parked, crashed or sunk comes back as the very same object.
 */
export function stepVehicle(
  state: Readonly<VehicleState>,
  controls: Controls | null,
  collision: Collision,
): VehicleState {
  if (state.fate !== 'sound') return state;
  const wanted = vehicleControls(controls);
  const next: VehicleState = { ...state, velocity: [...state.velocity] };
  const obstacles = collision.obstaclesNear(state.position, reachOf(state), state.id);
  const step = state.kind === 'car' ? stepCar : stepPlane;
  step(next, wanted, { terrain: collision.terrain, obstacles });

  if (next.fate === 'sound' && isLost(next, collision.terrain)) next.fate = 'sunk';
  if (next.fate !== 'sound') halt(next);
  roundVehicle(next);
  return park(state, next, wanted);
}

function reachOf(vehicle: Readonly<VehicleState>): number {
  const ownM = vehicle.kind === 'plane' && vehicle.airborne ? Math.max(radiusOf(vehicle), FLARE_M) : radiusOf(vehicle);
  return ownM + 2 * length3(vehicle.velocity) * STEP_SECONDS + SPARE_REACH_M;
}

function isLost(vehicle: VehicleState, terrain: Terrain): boolean {
  const [x, y, z] = vehicle.position;
  if (Math.max(Math.abs(x), Math.abs(z)) > halfExtentM(terrain)) return true;
  return y - radiusOf(vehicle) < SEA_LEVEL_M && centreOf(vehicle)[1] < SEA_LEVEL_M;
}

function halt(vehicle: VehicleState): void {
  vehicle.velocity = [0, 0, 0];
  vehicle.pitchRate = 0;
  vehicle.yawRate = 0;
  vehicle.rollRate = 0;
}

/** Springs and rounding never come quite to rest, so a vehicle that has been calm for long enough keeps its state. */
function park(state: Readonly<VehicleState>, next: VehicleState, controls: VehicleControls): VehicleState {
  if (!isCalm(state, next, controls)) {
    next.calmSteps = 0;
    return next;
  }
  if (state.calmSteps === VEHICLE_LIMITS.calmSteps) return state;
  next.calmSteps++;
  if (next.calmSteps === VEHICLE_LIMITS.calmSteps) halt(next);
  return next;
}

function isCalm(state: Readonly<VehicleState>, next: VehicleState, controls: VehicleControls): boolean {
  const busy = controls.forward !== 0 || next.steer !== state.steer || next.assistSteps > 0;
  if (busy || next.airborne || next.fate !== 'sound') return false;
  if (length2(next.velocity[0], next.velocity[2]) > CALM_SPEED_M_S) return false;
  const turned = length3([
    next.pitch - state.pitch,
    wrapAngle(next.yaw - state.yaw),
    wrapAngle(next.roll - state.roll),
  ]);
  return length3(difference(next.position, state.position)) + turned * state.scale < CALM_M;
}
