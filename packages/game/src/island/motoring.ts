/** The default world's pads, runway and jumps. */
import type { Vec3 } from '../math/vector.ts';
import type { WorldObject } from '../protocol/world-object.ts';
import { AIRSTRIP } from './landform.ts';

const ALONG_X = Math.PI / 2;
const RUNWAY_SIZE_M: Vec3 = [24, 1, 280];
/** From the runway's near end to the plane. */
const LINE_UP_M = 8;

function place(id: string, asset: string, position: Vec3, yaw: number, scale: Vec3 = [1, 1, 1]): WorldObject {
  return { id, asset, position, rotation: [0, yaw, 0], scale };
}

export function motoring([x, y, z]: Readonly<Vec3>): WorldObject[] {
  const lineUpX = AIRSTRIP.x - RUNWAY_SIZE_M[2] / 2 + LINE_UP_M;
  return [
    // Ahead of the spawn point, where a narrow screen shows it, and facing down the lane to the great arch.
    place('car-1', 'car', [x - 3, y, z + 17], 0),
    // Facing the open meadow, and the jump on it.
    place('car-2', 'car', [x + 11, y, z + 3], ALONG_X),
    place('plane-1', 'plane', [lineUpX, AIRSTRIP.heightM, AIRSTRIP.z], ALONG_X),
    place('runway', 'runway', [AIRSTRIP.x, AIRSTRIP.heightM, AIRSTRIP.z], ALONG_X, [...RUNWAY_SIZE_M]),
    place('jump-1', 'ramp', [x + 50, y, z + 3], ALONG_X, [7, 2, 10]),
    place('jump-2', 'ramp', [x, y, z + 71], 0, [8, 2.4, 10]),
  ];
}
