/** A world's vehicles: what others see of each and collide with, and the stepping of those that nobody drives. */
import type { Entity, EntityStateOf, Player, Room } from '@wingyard/net';
import { distanceBetween } from '../math/vector.ts';
import type { Controls } from '../movement/controls.ts';
import type { Seat } from '../movement/player.ts';
import { reachOf, stepVehicle } from '../movement/vehicle.ts';
import { boxesOf, radiusOf } from '../movement/vehicle-boxes.ts';
import type { VehiclePose } from '../movement/vehicle-kinds.ts';
import { spawnVehicle, type VehicleState } from '../movement/vehicle-state.ts';
import type { Collision, SolidVehicle } from '../physics/collision.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import { relay, roundedPose } from '../protocol/vehicle-relay.ts';
import { WRECK_NEWS_M } from '../protocol/wreck.ts';

/** A parked vehicle looks round only this often, to notice that what it stood on has gone. */
const PARKED_CHECK_STEPS = 15;

/** All that a vehicle's step depends on, besides its own state and the ground. */
interface Surroundings {
  readonly objectsRevision: number;
  readonly vehicles: readonly SolidVehicle[];
}

export interface VehicleOrder extends Pick<VehiclePose, 'kind' | 'scale' | 'position' | 'yaw'> {
  readonly model: string | null;
  readonly tint: string | null;
}

export interface Vehicle {
  readonly entity: Entity<EntityStateOf<Sandbox, 'car'>>;
  readonly seats: Record<Seat, Player<Sandbox> | null>;
  /** While someone drives, a copy of what is in their state. */
  state: VehicleState;
  /** What its last step left it parked among, or null if that moved it. */
  parkedAmong: Surroundings | null;
  /** A driver who gets out has moved it in that step already. */
  movedInStep: number;
}

export class Fleet {
  readonly vehicles = new Map<number, Vehicle>();
  private readonly room: Room<Sandbox>;
  private readonly collision: Collision;

  constructor(room: Room<Sandbox>, collision: Collision) {
    this.room = room;
    this.collision = collision;
  }

  add({ model, tint, ...order }: VehicleOrder): Vehicle {
    const entity = this.room.spawn(order.kind, { model, tint });
    const state = spawnVehicle({ ...order, id: entity.id });
    const vehicle = { entity, state, seats: { driver: null, passenger: null }, parkedAmong: null, movedInStep: 0 };
    this.vehicles.set(entity.id, vehicle);
    this.move(vehicle, state);
    return vehicle;
  }

  /** Vehicles that are made inside each other never come to rest, and cost the square of their number. */
  hasRoomFor(order: VehicleOrder): boolean {
    const pose = { ...order, pitch: 0, roll: 0 };
    const obstacles = this.collision.obstaclesNear(order.position, radiusOf(order));
    return boxesOf(pose).every((box) => obstacles.overlaps(box).every(({ vehicle }) => vehicle === null));
  }

  has(vehicle: Vehicle): boolean {
    return this.vehicles.has(vehicle.entity.id);
  }

  remove(vehicle: Vehicle): void {
    vehicle.entity.remove();
    this.vehicles.delete(vehicle.entity.id);
    this.collision.removeVehicle(vehicle.entity.id);
  }

  /** Removes a vehicle that has crashed or sunk, and tells those near it. */
  wreck(vehicle: Vehicle): void {
    const { id, position, scale, fate } = vehicle.state;
    const wreck = { vehicle: id, crashed: fate === 'crashed', position, scale, tint: vehicle.entity.state.tint };
    for (const player of this.room.players.values()) {
      const place = player.focus?.state.position;
      if (place && distanceBetween(place, position) <= WRECK_NEWS_M) player.send('wrecked', wreck);
    }
    this.remove(vehicle);
  }

  /** Others collide with the pose as the wire rounds it, so that a parked vehicle is the same wall for everyone. */
  move(vehicle: Vehicle, state: VehicleState, controls: Controls | null = null): void {
    vehicle.state = state;
    vehicle.parkedAmong = null;
    vehicle.movedInStep = this.room.step;
    relay(vehicle.entity.state, state, controls);
    vehicle.entity.state.frozen = false;
    this.collision.setVehicle(state.id, roundedPose(state));
  }

  /** Call after the players have moved. */
  step(): void {
    for (const vehicle of this.vehicles.values()) {
      const { driver } = vehicle.seats;
      if (driver?.frozen) this.freeze(vehicle);
      else if (!driver && vehicle.movedInStep < this.room.step) this.coast(vehicle);
    }
  }

  private freeze(vehicle: Vehicle): void {
    const { entity } = vehicle;
    vehicle.parkedAmong = null;
    if (!entity.state.frozen) this.collision.removeVehicle(entity.id);
    entity.state.frozen = true;
  }

  private coast(vehicle: Vehicle): void {
    const { state, parkedAmong } = vehicle;
    if (parkedAmong && (this.room.step + state.id) % PARKED_CHECK_STEPS !== 0) return;
    if (parkedAmong && isSame(parkedAmong, this.surroundingsOf(state))) return;
    const next = stepVehicle(state, null, this.collision);
    // Putting it where it is already would be a change for its neighbours, and so on for ever.
    if (next !== state || !parkedAmong) this.move(vehicle, next);
    if (next === state) vehicle.parkedAmong = this.surroundingsOf(state);
  }

  private surroundingsOf(state: VehicleState): Surroundings {
    const { collision } = this;
    const vehicles = collision.vehiclesNear(state.position, reachOf(state));
    return { objectsRevision: collision.objectsRevision, vehicles };
  }
}

/** The collision gives the same object for a vehicle until that is next set. */
function isSame(first: Surroundings, second: Surroundings): boolean {
  if (first.objectsRevision !== second.objectsRevision || first.vehicles.length !== second.vehicles.length)
    return false;
  return first.vehicles.every((vehicle, index) => vehicle === second.vehicles[index]);
}
