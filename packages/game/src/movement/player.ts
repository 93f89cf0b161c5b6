/** A player, on foot or in a seat. Their controls go to whatever they now control. */
import type { Collision } from '../physics/collision.ts';
import { type Controls, NEUTRAL_CONTROLS } from './controls.ts';
import { dismount } from './dismount.ts';
import { stepVehicle } from './vehicle.ts';
import type { VehicleState } from './vehicle-state.ts';
import { type Surroundings, stepWalker, WALKER_COUNTS, type WalkerState } from './walker.ts';

export const SEATS = ['driver', 'passenger'] as const;

export type Seat = (typeof SEATS)[number];

export interface PlayerState {
  /** Stands still, unseen, while the player is in a seat. */
  walker: WalkerState;
  seat: Seat | null;
  /** What the player drives. It stays for the step in which they get out, so that the authority can take it over. */
  vehicle: VehicleState | null;
}

export interface PlayerInput extends Controls {
  /** Whether the player saw themselves in a seat. A seat is granted while input for the walker is still on its way. */
  seated: boolean;
}

/** A passenger who pressed Exit before they could see a crash is not killed by it, if the press comes this soon. */
const ESCAPE_STEPS = 40;

/** Getting out is part of a driver's step, and so is predicted. A passenger's state does not hold the vehicle. */
export function stepPlayer(state: Readonly<PlayerState>, input: PlayerInput, surroundings: Surroundings): PlayerState {
  const { walker, seat } = state;
  const controls = input.seated === (seat !== null) ? input : { ...NEUTRAL_CONTROLS, exit: input.exit };
  if (seat === null) {
    const next = stepWalker(escapes(walker, input) ? revived(walker) : walker, controls, surroundings);
    return next === walker && state.vehicle === null ? state : onFoot(next);
  }
  if (seat === 'passenger' || !state.vehicle) return state;

  const { collision } = surroundings;
  const vehicle = stepVehicle(state.vehicle, controls, collision);
  if (vehicle.fate === 'sound' && !controls.exit) return { walker, seat, vehicle };
  return { ...getOut(state, vehicle, collision), vehicle };
}

function escapes({ deadSteps }: WalkerState, { seated, exit }: PlayerInput): boolean {
  return seated && exit && deadSteps > WALKER_COUNTS.deadSteps - ESCAPE_STEPS;
}

function revived(walker: WalkerState): WalkerState {
  return { ...walker, deadSteps: 0 };
}

export function onFoot(walker: WalkerState): PlayerState {
  return { walker, seat: null, vehicle: null };
}

/** Puts a seated player beside the vehicle: dead if it has crashed, and otherwise unharmed. */
export function getOut(state: Readonly<PlayerState>, vehicle: VehicleState, collision: Collision): PlayerState {
  const teleports = (state.walker.teleports + 1) % (WALKER_COUNTS.teleports + 1);
  const walker = dismount(vehicle, state.seat ?? 'driver', collision, teleports);
  return onFoot(vehicle.fate === 'crashed' ? { ...walker, deadSteps: WALKER_COUNTS.deadSteps } : walker);
}
