/** What an autopilot knows of a world's objects: the built-in pieces, as they stood when it set off. */
import { isPieceName, PIECES } from '../kit/pieces.ts';
import { quaternionFromEuler, rotate } from '../math/quaternion.ts';
import { offset, type Vec3 } from '../math/vector.ts';
import type { WorldObject } from '../protocol/world-object.ts';
import { halfExtentM, heightAt, type Terrain } from '../terrain/terrain.ts';

/** A car drives over what is lower than `kerbM`, and under what is higher than `roofM`. */
const CAR = { cellM: 2, marginM: 2, kerbM: 0.45, roofM: 2 };
const PLANE = { cellM: 32, marginM: 24 };
/** More than any terrain has along a side. */
const CELLS_A_ROW = 4096;

interface Bounds {
  low: Vec3;
  high: Vec3;
}

function partsOf({ asset, position, rotation, scale, collision }: WorldObject): Bounds[] {
  if (!isPieceName(asset) || collision === 'none') return [];
  const turn = quaternionFromEuler(rotation);
  const { hulls } = PIECES[asset];
  // A gap between a grove's trunks leads only to more trunks.
  const parts = asset.startsWith('grove-') ? [hulls.flat()] : hulls;
  return parts.map((hull) => {
    const points = hull.map(([x, y, z]) => offset(position, rotate(turn, [x * scale[0], y * scale[1], z * scale[2]])));
    const extreme = (pick: typeof Math.min) => [0, 1, 2].map((axis) => pick(...points.map((p) => p[axis] as number)));
    return { low: extreme(Math.min) as Vec3, high: extreme(Math.max) as Vec3 };
  });
}

function cellAt(x: number, z: number, cellM: number): number {
  return Math.round(z / cellM) * CELLS_A_ROW + Math.round(x / cellM);
}

/** Calls `visit` for each cell of the terrain whose middle is within the margin of a part. */
function cover({ low, high }: Bounds, grid: typeof PLANE, edgeM: number, visit: (x: number, z: number) => void): void {
  const { cellM, marginM } = grid;
  const first = (value: number) => Math.ceil(Math.max(-edgeM, value - marginM) / cellM) * cellM;
  const last = (value: number) => Math.min(edgeM, value + marginM);
  for (let z = first(low[2]); z <= last(high[2]); z += cellM) {
    for (let x = first(low[0]); x <= last(high[0]); x += cellM) visit(x, z);
  }
}

/** Whether something at a place on the map would stop a car. */
export function chartObstacles(terrain: Terrain, objects: Iterable<WorldObject>): (x: number, z: number) => boolean {
  const blocked = new Set<number>();
  for (const part of [...objects].flatMap(partsOf)) {
    cover(part, CAR, halfExtentM(terrain), (x, z) => {
      const groundY = heightAt(terrain, x, z);
      if (part.high[1] > groundY + CAR.kerbM && part.low[1] < groundY + CAR.roofM) blocked.add(cellAt(x, z, CAR.cellM));
    });
  }
  return (x, z) => blocked.has(cellAt(x, z, CAR.cellM));
}

/** The height of the ground at a place on the map, or of the highest thing near it. */
export function chartSkyline(terrain: Terrain, objects: Iterable<WorldObject>): (x: number, z: number) => number {
  const tops = new Map<number, number>();
  for (const part of [...objects].flatMap(partsOf)) {
    cover(part, PLANE, halfExtentM(terrain), (x, z) => {
      const cell = cellAt(x, z, PLANE.cellM);
      tops.set(cell, Math.max(tops.get(cell) ?? part.high[1], part.high[1]));
    });
  }
  return (x, z) => Math.max(heightAt(terrain, x, z), tops.get(cellAt(x, z, PLANE.cellM)) ?? Number.NEGATIVE_INFINITY);
}
