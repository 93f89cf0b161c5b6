import { quaternionFromEuler, rotate } from '../math/quaternion.ts';
import { clamp } from '../math/scalar.ts';
import { atan2, wrapAngle } from '../math/trig.ts';
import { offset, type Vec3 } from '../math/vector.ts';
import type { VehicleState } from '../movement/vehicle-state.ts';
import type { WorldObject } from '../protocol/world-object.ts';
import { generateIsland } from './island.ts';

export const island = generateIsland();

/** Those whose ids are one of `names` and a number. */
export function objectsNamed(...names: string[]): WorldObject[] {
  return island.objects.filter(({ id }) => names.includes(id.replace(/-\d+$/, '')));
}

/** Where a point of a piece is in the world. */
export function placeOn({ position, rotation, scale }: WorldObject, [x, y, z]: Vec3): Vec3 {
  return offset(position, rotate(quaternionFromEuler(rotation), [x * scale[0], y * scale[1], z * scale[2]]));
}

export function steerToward({ position, yaw }: VehicleState, [x, , z]: Readonly<Vec3>, gain: number): number {
  return clamp(-gain * wrapAngle(atan2(x - position[0], z - position[2]) - yaw), -1, 1);
}
