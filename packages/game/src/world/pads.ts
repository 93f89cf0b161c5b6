/**
 * Pads keep a world supplied with vehicles. Every vehicle is a pad's current one or is held by a player, so vehicles
 * never outnumber pads plus players.
 */
import { padKind } from '../kit/pad-kind.ts';
import { distanceBetween, type Vec3 } from '../math/vector.ts';
import { STEP_HZ } from '../movement/grids.ts';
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
  /** Null until there has been room for one. */
  vehicle: Vehicle | null;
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
  /** By object id. */
  private readonly pads = new Map<string, Pad>();
  private readonly around: PadSurroundings;

  constructor(around: PadSurroundings) {
    this.around = around;
  }

  /** Call when an object is placed, changed or gone. A pad gets a fresh vehicle at once, unless another is in its place. */
  follow(id: string, object: WorldObject | null): void {
    const old = this.pads.get(id);
    if (old) this.withdraw(old);
    this.pads.delete(id);
    const order = object && orderFrom(object);
    if (!order) return;
    const { fleet } = this.around;
    const vehicle = fleet.hasRoomFor(order) ? fleet.add(order) : null;
    this.pads.set(id, { order, vehicle, waitSteps: RETRY_STEPS });
  }

  step(): void {
    for (const pad of this.pads.values()) {
      if (this.isWithin(pad, AWAY_M)) pad.waitSteps = REPLACE_AFTER_STEPS;
      else if (--pad.waitSteps === 0) this.tryToReplace(pad);
    }
  }

  private isWithin({ vehicle, order }: Pad, rangeM: number): boolean {
    if (!vehicle || !this.around.fleet.has(vehicle)) return false;
    return distanceBetween(vehicle.state.position, order.position) <= rangeM;
  }

  private tryToReplace(pad: Pad): void {
    if (!this.isClear(pad.order.position) || !this.around.fleet.hasRoomFor(pad.order)) {
      pad.waitSteps = RETRY_STEPS;
      return;
    }
    this.withdraw(pad);
    pad.vehicle = this.around.fleet.add(pad.order);
    pad.waitSteps = REPLACE_AFTER_STEPS;
  }

  /** A vehicle that somebody holds stays until they let go of it. */
  private withdraw({ vehicle }: Pad): void {
    if (vehicle && !this.around.isHeld(vehicle)) this.around.fleet.remove(vehicle);
  }

  /** A vehicle that stands on its own pad is not in the way, so a row of pads works. */
  private isClear(place: Readonly<Vec3>): boolean {
    const { fleet, walkers } = this.around;
    if (walkers().some((position) => distanceBetween(position, place) <= WALKER_CLEARANCE_M)) return false;
    const occupied = [...this.pads.values()].filter((pad) => this.isWithin(pad, ON_PAD_M));
    const atHome = new Set(occupied.map((pad) => pad.vehicle));
    return [...fleet.vehicles.values()].every(
      (vehicle) => atHome.has(vehicle) || distanceBetween(vehicle.state.position, place) > VEHICLE_CLEARANCE_M,
    );
  }
}

function orderFrom({ asset, position, rotation, scale, tint }: WorldObject): VehicleOrder | null {
  const kind = padKind(asset);
  if (!kind) return null;
  return {
    kind,
    position,
    yaw: rotation[1],
    scale: scale[0],
    model: asset === kind ? null : asset,
    tint: tint ?? null,
  };
}
