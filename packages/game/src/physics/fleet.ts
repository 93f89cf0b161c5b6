import { difference, length3, type Vec3 } from '../math/vector.ts';
import { roundScale } from '../movement/grids.ts';
import { radiusOf } from '../movement/vehicle-boxes.ts';
import { MAX_VEHICLE_SCALE, VEHICLE_KINDS, type VehiclePose } from '../movement/vehicle-kinds.ts';
import { checkPose } from '../movement/vehicle-state.ts';
import type { SolidVehicle } from './collision.ts';

const CELL_M = 64;
/** More than there are cells along one side of a world. */
const CELLS_IN_ROW = 1024;
const LARGEST_RADIUS_M = Math.max(...VEHICLE_KINDS.map((kind) => radiusOf({ kind, scale: MAX_VEHICLE_SCALE })));

/** Every vehicle's pose, in a grid. The engine sees a vehicle only while a mover is near it, so moving one is cheap. */
export class Fleet {
  readonly #cellOf = new Map<number, number>();
  readonly #cells = new Map<number, Map<number, SolidVehicle>>();

  set(id: number, pose: VehiclePose): void {
    checkPose(id, pose);
    const { kind, scale, position, pitch, yaw, roll, airborne } = pose;
    const key = cellAt(position[2]) * CELLS_IN_ROW + cellAt(position[0]);
    if (this.#cellOf.get(id) !== key) this.remove(id);
    const cell = this.#cells.get(key) ?? new Map<number, SolidVehicle>();
    cell.set(id, { id, kind, scale: roundScale(scale), position: [...position], pitch, yaw, roll, airborne });
    this.#cells.set(key, cell);
    this.#cellOf.set(id, key);
  }

  remove(id: number): void {
    const key = this.#cellOf.get(id);
    if (key === undefined) return;
    const cell = this.#cells.get(key);
    cell?.delete(id);
    if (cell?.size === 0) this.#cells.delete(key);
    this.#cellOf.delete(id);
  }

  /** In the order of their ids. */
  near(centre: Readonly<Vec3>, radiusM: number, except?: number): SolidVehicle[] {
    const reachM = radiusM + LARGEST_RADIUS_M;
    const found: SolidVehicle[] = [];
    for (let row = cellAt(centre[2] - reachM); row <= cellAt(centre[2] + reachM); row++) {
      for (let column = cellAt(centre[0] - reachM); column <= cellAt(centre[0] + reachM); column++) {
        for (const vehicle of this.#cells.get(row * CELLS_IN_ROW + column)?.values() ?? []) {
          const gapM = length3(difference(vehicle.position, centre)) - radiusOf(vehicle);
          if (gapM <= radiusM && vehicle.id !== except) found.push(vehicle);
        }
      }
    }
    return found.sort((a, b) => a.id - b.id);
  }
}

function cellAt(coordinate: number): number {
  return Math.floor(coordinate / CELL_M);
}
