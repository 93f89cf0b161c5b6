import { distanceBetween, type Vec3 } from '../math/vector.ts';
import { roundScale } from '../movement/grids.ts';
import { radiusOf } from '../movement/vehicle-boxes.ts';
import { MAX_VEHICLE_SCALE, VEHICLE_KINDS, type VehiclePose } from '../movement/vehicle-kinds.ts';
import { checkPose } from '../movement/vehicle-state.ts';
import type { SolidVehicle } from './collision.ts';
import { Cover } from './cover.ts';

const CELL_M = 64;
/** The grid wraps round. Vehicles a whole lap apart share a cell, and only cost a check. */
const CELLS_A_SIDE = 64;
const WRAP = CELLS_A_SIDE - 1;
const LARGEST_RADIUS_M = Math.max(...VEHICLE_KINDS.map((kind) => radiusOf({ kind, scale: MAX_VEHICLE_SCALE })));

interface Entry {
  vehicle: SolidVehicle;
  radiusM: number;
  readonly cell: Entry[];
}

/** Every vehicle's pose, in a grid. The engine sees a vehicle only while a mover is near it, so moving one is cheap. */
export class Fleet {
  readonly #entries = new Map<number, Entry>();
  readonly #cover = new Cover();
  readonly #cells = Array.from({ length: CELLS_A_SIDE * CELLS_A_SIDE }, (): Entry[] => []);

  set(id: number, pose: VehiclePose): void {
    checkPose(id, pose);
    const { kind, scale, position, pitch, yaw, roll, airborne } = pose;
    const vehicle: SolidVehicle = {
      id,
      kind,
      scale: roundScale(scale),
      position: [position[0], position[1], position[2]],
      pitch,
      yaw,
      roll,
      airborne,
    };
    const cell = this.#cellAt(lineAt(position[0]), lineAt(position[2]));
    const known = this.#entries.get(id);
    this.#cover.add(position, radiusOf(vehicle));
    if (known?.cell === cell) {
      this.#cover.remove(known.vehicle.position, known.radiusM);
      known.vehicle = vehicle;
      known.radiusM = radiusOf(vehicle);
      return;
    }
    this.remove(id);
    const entry = { vehicle, radiusM: radiusOf(vehicle), cell };
    cell.push(entry);
    this.#entries.set(id, entry);
  }

  remove(id: number): void {
    const entry = this.#entries.get(id);
    if (!entry) return;
    entry.cell.splice(entry.cell.indexOf(entry), 1);
    this.#cover.remove(entry.vehicle.position, entry.radiusM);
    this.#entries.delete(id);
  }

  /** In the order of their ids. */
  near(centre: Readonly<Vec3>, radiusM: number, except?: number): SolidVehicle[] {
    const found: SolidVehicle[] = [];
    this.#search(centre, radiusM, except, found);
    return found.length > 1 ? found.sort((a, b) => a.id - b.id) : found;
  }

  isAnyNear(centre: Readonly<Vec3>, radiusM: number, except?: number): boolean {
    return !this.#cover.isClear(centre, radiusM) && this.#search(centre, radiusM, except, null);
  }

  /** With nowhere to put them, it stops at the first. */
  #search(centre: Readonly<Vec3>, radiusM: number, except: number | undefined, found: SolidVehicle[] | null): boolean {
    const reachM = radiusM + LARGEST_RADIUS_M;
    const firstRow = lineAt(centre[2] - reachM);
    const firstColumn = lineAt(centre[0] - reachM);
    const lastRow = Math.min(lineAt(centre[2] + reachM), firstRow + WRAP);
    const lastColumn = Math.min(lineAt(centre[0] + reachM), firstColumn + WRAP);
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        for (const entry of this.#cellAt(column, row)) {
          const { id, position } = entry.vehicle;
          if (id === except || distanceBetween(centre, position) - entry.radiusM > radiusM) continue;
          if (!found) return true;
          found.push(entry.vehicle);
        }
      }
    }
    return false;
  }

  #cellAt(column: number, row: number): Entry[] {
    return this.#cells[(row & WRAP) * CELLS_A_SIDE + (column & WRAP)] as Entry[];
  }
}

function lineAt(coordinate: number): number {
  return Math.floor(coordinate / CELL_M);
}
