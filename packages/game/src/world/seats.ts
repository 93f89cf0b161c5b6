/** Who sits where, and who holds which vehicle. A player is on foot or in exactly one seat. */
import { type Player, Refusal } from '@wingyard/net';
import { length3 } from '../math/vector.ts';
import { NEUTRAL_CONTROLS } from '../movement/controls.ts';
import { getOut, type PlayerInput, type PlayerState, SEATS, type Seat } from '../movement/player.ts';
import type { Collision } from '../physics/collision.ts';
import { BOARDING_RANGE_M, boardingDistance } from '../protocol/boarding.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import type { Fleet, Vehicle } from './fleet.ts';

/** A request overtakes the last few steps of input, in which a runner covers this much. */
const RANGE_SLACK_M = 0.5;
/** A vehicle that freezes stays drawn where it had got to when the news came: up to this much travel further on. */
const FROZEN_SLACK_S = 0.5;

type Person = Player<Sandbox>;

export class Seats {
  private readonly fleet: Fleet;
  private readonly collision: Collision;
  /** The last vehicle that each player boarded. One who is seated sits in it. */
  private readonly held = new Map<Person, Vehicle>();

  constructor(fleet: Fleet, collision: Collision) {
    this.fleet = fleet;
    this.collision = collision;
  }

  vehicleOf(player: Person): Vehicle | null {
    const vehicle = this.held.get(player);
    return vehicle && seatOf(player, vehicle) ? vehicle : null;
  }

  isHeld(vehicle: Vehicle): boolean {
    return [...this.held.values()].includes(vehicle);
  }

  /** Gives the first free seat, or a passenger the wheel. Throws a Refusal that says why not. */
  board(player: Person, vehicleId: number): void {
    const vehicle = this.fleet.vehicles.get(vehicleId);
    if (!vehicle) throw new Refusal('That vehicle is gone.');
    const current = this.vehicleOf(player);
    if (current === vehicle) this.takeWheel(player, vehicle);
    else if (current) throw new Refusal('Get out of this vehicle first.');
    else this.getIn(player, vehicle);
  }

  /** Call with the result of each of a player's steps. Returns their state after it. */
  afterStep(player: Person, state: PlayerState, input: PlayerInput): PlayerState {
    const vehicle = this.vehicleOf(player);
    if (!vehicle) return state;
    if (vehicle.seats.driver === player) {
      const controls = input.seated ? input : NEUTRAL_CONTROLS;
      if (state.vehicle) this.fleet.move(vehicle, state.vehicle, state.seat ? controls : null);
      if (state.seat === null) vehicle.seats.driver = null;
      return state;
    }
    if (!input.exit) return state;
    vehicle.seats.passenger = null;
    return getOut(state, vehicle.state, this.collision);
  }

  /** Removes the vehicles that have crashed or sunk. Call after each step. */
  clearWrecks(): void {
    for (const vehicle of this.fleet.vehicles.values()) if (vehicle.state.fate !== 'sound') this.scrap(vehicle);
  }

  /** The player has gone for good. */
  forget(player: Person): void {
    const vehicle = this.held.get(player);
    const seat = vehicle && seatOf(player, vehicle);
    if (seat) vehicle.seats[seat] = null;
    this.letGo(player);
  }

  private getIn(player: Person, vehicle: Vehicle): void {
    const { walker } = player.state;
    if (walker.deadSteps > 0) throw new Refusal('You cannot get in just now.');
    const overrunM = vehicle.entity.state.frozen ? length3(vehicle.state.velocity) * FROZEN_SLACK_S : 0;
    if (boardingDistance(walker.position, vehicle.state) > BOARDING_RANGE_M + RANGE_SLACK_M + overrunM) {
      throw new Refusal(`Come within ${BOARDING_RANGE_M} m to get in.`);
    }
    const seat = SEATS.find((candidate) => vehicle.seats[candidate] === null);
    if (!seat) throw new Refusal('Both seats are taken.');
    if (this.held.get(player) !== vehicle) this.letGo(player);
    this.held.set(player, vehicle);
    sit(player, vehicle, seat);
  }

  /** A driver who has dropped moves over, and rides along until they are back. */
  private takeWheel(player: Person, vehicle: Vehicle): void {
    const { driver } = vehicle.seats;
    if (driver === player) throw new Refusal('You have not got out yet.');
    if (driver?.status === 'online') throw new Refusal('Someone else is driving.');
    vehicle.seats.passenger = null;
    if (driver) sit(driver, vehicle, 'passenger');
    sit(player, vehicle, 'driver');
  }

  private letGo(player: Person): void {
    const vehicle = this.held.get(player);
    this.held.delete(player);
    if (vehicle && !this.isHeld(vehicle)) this.fleet.remove(vehicle);
  }

  private scrap(vehicle: Vehicle): void {
    for (const occupant of Object.values(vehicle.seats)) {
      if (occupant) occupant.state = getOut(occupant.state, vehicle.state, this.collision);
    }
    for (const [player, held] of this.held) if (held === vehicle) this.held.delete(player);
    this.fleet.wreck(vehicle);
  }
}

function seatOf(player: Person, vehicle: Vehicle): Seat | undefined {
  return SEATS.find((seat) => vehicle.seats[seat] === player);
}

function sit(player: Person, vehicle: Vehicle, seat: Seat): void {
  vehicle.seats[seat] = player;
  player.state = { walker: player.state.walker, seat, vehicle: seat === 'driver' ? vehicle.state : null };
}
