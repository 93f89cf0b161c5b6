/**
 * Lets out a walker whom an upload has been put over. A walker steps out of a solid by itself, but a mesh is only a
 * skin, and inside one there is room to stand and no way out.
 */
import { longestSide } from '../kit/fit.ts';
import { quaternionFromEuler, rotateBack } from '../math/quaternion.ts';
import { difference, type Vec3 } from '../math/vector.ts';
import { findFreeSpot, SIDEWAYS } from '../movement/free-spot.ts';
import { teleportWalker, type WalkerState } from '../movement/walker.ts';
import { CHARACTER, type Collision } from '../physics/collision.ts';
import type { Asset } from '../protocol/asset.ts';
import type { WorldObject } from '../protocol/world-object.ts';

const CHEST_HEIGHT_M = 1;

export interface Covering {
  readonly upload: Asset;
  readonly before: WorldObject | null;
  readonly after: WorldObject;
}

/** Null if they need not move. Nudging a house does not throw out those who were in it already. */
export function released(walker: WalkerState, covering: Covering, collision: Collision): WalkerState | null {
  const { upload, before, after } = covering;
  const { position, yaw } = walker;
  const wasInside = before?.asset === after.asset && !before.collision && covers(before, upload, position);
  if (wasInside || walker.deadSteps > 0 || !covers(after, upload, position)) return null;
  if (!isWalledIn(collision, position, 2 * longestSide(upload) * Math.max(...after.scale))) return null;
  const spot = findFreeSpot(collision, position, (to) => !covers(after, upload, to) && collision.characterFits(to));
  return spot && teleportWalker(walker, { position: spot, yaw });
}

/** Whether a walker's chest is in the object's box. */
function covers({ position, rotation, scale }: WorldObject, { size }: Asset, feet: Readonly<Vec3>): boolean {
  const [x, y, z] = rotateBack(quaternionFromEuler(rotation), difference(chestOf(feet), position));
  const isBeside = Math.abs(x) > (size[0] * scale[0]) / 2 || Math.abs(z) > (size[2] * scale[2]) / 2;
  return !isBeside && y >= 0 && y <= size[1] * scale[1];
}

function isWalledIn(collision: Collision, feet: Readonly<Vec3>, reachM: number): boolean {
  const from = chestOf(feet);
  return SIDEWAYS.every(([x, , z]) => {
    const to: Vec3 = [from[0] + x * reachM, from[1], from[2] + z * reachM];
    return collision.sweepBall(from, to, CHARACTER.radiusM) < 1;
  });
}

function chestOf([x, y, z]: Readonly<Vec3>): Vec3 {
  return [x, y + CHEST_HEIGHT_M, z];
}
