import type { Vec3 } from '../math/vector.ts';
import { roundScale } from '../movement/grids.ts';
import { radiusOf } from '../movement/vehicle-boxes.ts';
import { MAX_VEHICLE_SCALE, VEHICLE_KINDS, type VehiclePose } from '../movement/vehicle-kinds.ts';
import { checkPose } from '../movement/vehicle-state.ts';
import type { SolidVehicle } from './collision.ts';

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
  readonly #cells = Array.from({ length: CELLS_A_SIDE * CELLS_A_SIDE }, (): Entry[] => []);

  set(id: number, pose: VehiclePose): void {
    checkPose(id, pose);
    const { kind, scale, position, pitch, yaw, roll, airborne } = pose;
    const vehicle: SolidVehicle = {
      id,
      kind,
      scale: roundScale(scale),
      position: [...position],
      pitch,
      yaw,
      roll,
      airborne,
    };
    const cell = this.#cellAt(lineAt(position[0]), lineAt(position[2]));
    const known = this.#entries.get(id);
    if (known?.cell === cell) {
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
    entry?.cell.splice(entry.cell.indexOf(entry), 1);
    this.#entries.delete(id);
  }

  /** In the order of their ids. */
  near(centre: Readonly<Vec3>, radiusM: number, except?: number): SolidVehicle[] {
    const found: SolidVehicle[] = [];
    this.#search(centre[0], centre[1], centre[2], radiusM, except, found);
    return found.length > 1 ? found.sort((a, b) => a.id - b.id) : found;
  }

  isAnyNear(x: number, y: number, z: number, radiusM: number): boolean {
    return this.#search(x, y, z, radiusM, undefined, null);
  }

  /** With nowhere to put them, it stops at the first. */
  #search(
    x: number,
    y: number,
    z: number,
    radiusM: number,
    except: number | undefined,
    found: SolidVehicle[] | null,
  ): boolean {
    const reachM = radiusM + LARGEST_RADIUS_M;
    const firstRow = lineAt(z - reachM);
    const firstColumn = lineAt(x - reachM);
    const lastRow = Math.min(lineAt(z + reachM), firstRow + WRAP);
    const lastColumn = Math.min(lineAt(x + reachM), firstColumn + WRAP);
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        for (const entry of this.#cellAt(column, row)) {
          if (gapTo(entry, x, y, z) > radiusM || entry.vehicle.id === except) continue;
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

function gapTo({ vehicle: { position }, radiusM }: Entry, x: number, y: number, z: number): number {
  const dx = position[0] - x;
  const dy = position[1] - y;
  const dz = position[2] - z;
  return Math.sqrt(dx * dx + dy * dy + dz * dz) - radiusM;
}
