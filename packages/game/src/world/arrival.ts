import { cos, sin } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import type { Surroundings } from '../movement/walker.ts';
import type { Spawn } from '../protocol/world-object.ts';

/** Metres to the side of the spawn point and ahead of it: a loose row, in which nobody hides another. */
const PLACES: readonly [number, number][] = [
  [0, 0],
  [1.4, 0.6],
  [-1.4, 0.6],
  [2.8, 1.4],
  [-2.8, 1.4],
  [0.7, 2.4],
  [-0.7, 2.4],
];
const CLEARANCE_M = 0.05;

/** Where a player appears. People who arrive one after another stand side by side, not inside each other. */
export function arrivalPlace({ collision, spawn }: Surroundings, playerId: number): Spawn {
  const [aside, ahead] = PLACES[(playerId - 1) % PLACES.length] as [number, number];
  const { position, yaw } = spawn;
  const x = position[0] + aside * cos(yaw) + ahead * sin(yaw);
  const z = position[2] - aside * sin(yaw) + ahead * cos(yaw);
  const justAbove: Vec3 = [x, position[1] + CLEARANCE_M, z];
  const isFree = collision.characterFits(justAbove);
  const hasFloor = !collision.characterFits([x, position[1] - CLEARANCE_M, z]);
  return isFree && hasFloor ? { position: [x, position[1], z], yaw } : spawn;
}
