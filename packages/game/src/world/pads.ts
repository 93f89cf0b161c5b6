/**
 * Pads keep a world supplied with vehicles. Every vehicle is a pad's current one or is held by a player, so vehicles
 * never outnumber pads plus players.
 */
import { clamp } from '../math/scalar.ts';
import { distanceBetween, type Vec3 } from '../math/vector.ts';
import { STEP_HZ } from '../movement/grids.ts';
import { MAX_VEHICLE_SCALE, MIN_VEHICLE_SCALE, VEHICLE_KINDS } from '../movement/vehicle-kinds.ts';
import type { WorldObject } from '../protocol/world-object.ts';
import type { Fleet, Vehicle, VehicleOrder } from './fleet.ts';

const AWAY_M = 25;
const REPLACE_AFTER_STEPS = 5 * STEP_HZ;
const RETRY_STEPS = 2 * STEP_HZ;
const WALKER_CLEARANCE_M = 5;
const VEHICLE_CLEARANCE_M = 12;
const ON_PAD_M = 2;

interface Pad {
  readonly order: VehicleOrder;
  vehicle: Vehicle;
  /** Steps until it next tries to make a vehicle. It counts down only while its own is away. */
  waitSteps: number;
}

export interface PadSurroundings {
  readonly fleet: Fleet;
  isHeld(vehicle: Vehicle): boolean;
  /** Where everyone on foot is. */
  walkers(): Readonly<Vec3>[];
}

export class Pads {
  private readonly pads: Pad[] = [];
  private readonly around: PadSurroundings;

  /** Each object whose asset is a kind of vehicle is a pad, and gets one at once. */
  constructor(objects: readonly WorldObject[], around: PadSurroundings) {
    this.around = around;
    for (const order of objects.map(orderFrom)) {
      if (order) this.pads.push({ order, vehicle: around.fleet.add(order), waitSteps: REPLACE_AFTER_STEPS });
    }
  }

  step(): void {
    for (const pad of this.pads) {
      if (this.isWithin(pad, AWAY_M)) pad.waitSteps = REPLACE_AFTER_STEPS;
      else if (--pad.waitSteps === 0) this.tryToReplace(pad);
    }
  }

  private isWithin({ vehicle, order }: Pad, rangeM: number): boolean {
    return this.around.fleet.has(vehicle) && distanceBetween(vehicle.state.position, order.position) <= rangeM;
  }

  private tryToReplace(pad: Pad): void {
    const { fleet, isHeld } = this.around;
    if (!this.isClear(pad.order.position)) {
      pad.waitSteps = RETRY_STEPS;
      return;
    }
    if (!isHeld(pad.vehicle)) fleet.remove(pad.vehicle);
    pad.vehicle = fleet.add(pad.order);
    pad.waitSteps = REPLACE_AFTER_STEPS;
  }

  /** A vehicle that stands on its own pad is not in the way, so a row of pads works. */
  private isClear(place: Readonly<Vec3>): boolean {
    const { fleet, walkers } = this.around;
    if (walkers().some((position) => distanceBetween(position, place) <= WALKER_CLEARANCE_M)) return false;
    const atHome = new Set(this.pads.filter((pad) => this.isWithin(pad, ON_PAD_M)).map((pad) => pad.vehicle));
    return [...fleet.vehicles.values()].every(
      (vehicle) => atHome.has(vehicle) || distanceBetween(vehicle.state.position, place) > VEHICLE_CLEARANCE_M,
    );
  }
}

function orderFrom({ asset, position, rotation, scale }: WorldObject): VehicleOrder | null {
  const kind = VEHICLE_KINDS.find((candidate) => candidate === asset);
  return kind
    ? { kind, position, yaw: rotation[1], scale: clamp(scale[0], MIN_VEHICLE_SCALE, MAX_VEHICLE_SCALE) }
    : null;
}
