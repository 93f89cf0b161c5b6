/** From a vehicle's exact state and input to what others see of it, and back as nearly as that allows. */

import type { Vec3 } from '../math/vector.ts';
import { carYawRate } from '../movement/car.ts';
import { type Controls, NEUTRAL_CONTROLS } from '../movement/controls.ts';
import { leaveGround, taxiYawRate } from '../movement/plane.ts';
import { vehicleControls } from '../movement/vehicle-controls.ts';
import type { VehicleKind, VehiclePose } from '../movement/vehicle-kinds.ts';
import { spawnVehicle, type VehicleState } from '../movement/vehicle-state.ts';
import { type SeenVehicle, vehicleFields } from './vehicle-fields.ts';

/** `controls` are those that it will most likely have in its next step: null while nobody drives. */
export function relay(seen: SeenVehicle, state: Readonly<VehicleState>, controls: Controls | null): void {
  const { forward, right, run, handbrake, climb } = controls ?? NEUTRAL_CONTROLS;
  seen.position = vehicleFields.position.round(state.position);
  seen.pitch = state.pitch;
  seen.yaw = state.yaw;
  seen.roll = state.roll;
  seen.scale = state.scale;
  seen.steer = state.steer;
  seen.airborne = state.airborne;
  seen.teleports = state.teleports;
  seen.velocity = state.velocity;
  seen.assistSteps = state.assistSteps;
  seen.driven = controls !== null;
  seen.forward = forward;
  seen.right = right;
  seen.run = run;
  seen.handbrake = handbrake;
  seen.climb = climb;
}

/** The pose as the wire rounds it, which is what others collide with. */
export function roundedPose({ kind, scale, position, pitch, yaw, roll, airborne }: VehiclePose): VehiclePose {
  return {
    kind,
    scale,
    airborne,
    position: vehicleFields.position.round(position as Vec3),
    pitch: vehicleFields.pitch.round(pitch),
    yaw: vehicleFields.yaw.round(yaw),
    roll: vehicleFields.roll.round(roll),
  };
}

export function relayedControls({ driven, forward, right, run, handbrake, climb }: SeenVehicle): Controls | null {
  return driven ? { ...NEUTRAL_CONTROLS, forward, right, run, handbrake, climb } : null;
}

/** Rates of pitch and roll start from zero, and an altitude step is unknown. Each is soon over. */
export function relayedState(id: number, kind: VehicleKind, seen: SeenVehicle): VehicleState {
  const { scale, position, pitch, yaw, roll, steer, airborne, teleports } = seen;
  const resting = spawnVehicle({ id, kind, scale, position, yaw });
  const state: VehicleState = { ...resting, velocity: [...seen.velocity], pitch, roll, steer, airborne, teleports };
  const controls = vehicleControls(relayedControls(seen));
  state.assistSteps = Math.round(seen.assistSteps);
  if (kind === 'car') state.yawRate = carYawRate(state, controls);
  else if (airborne) leaveGround(state);
  else state.yawRate = taxiYawRate(state, controls);
  return state;
}

/** Neither moving nor about to. */
export function isAtRest({ velocity, forward, airborne, assistSteps }: SeenVehicle): boolean {
  return velocity[0] === 0 && velocity[1] === 0 && velocity[2] === 0 && forward === 0 && !airborne && !assistSteps;
}
