/** The shapes that follow movers through a step and push props. Nothing acts back on them. */
import type { Quaternion } from '../math/quaternion.ts';
import { difference, length3, scaled, type Vec3 } from '../math/vector.ts';
import { STEP_HZ } from '../movement/grids.ts';
import type { PlayerState } from '../movement/player.ts';
import { boxesOf } from '../movement/vehicle-boxes.ts';
import type { VehiclePose } from '../movement/vehicle-kinds.ts';
import { CHARACTER } from '../physics/collision.ts';
import type { Follower } from '../physics/prop-simulation.ts';

const UPRIGHT: Quaternion = [0, 0, 0, 1];
const WALKER_HALF_SIZE: Vec3 = [CHARACTER.radiusM, CHARACTER.heightM / 2, CHARACTER.radiusM];
/** A walker who is shoved out of a solid covers more ground than this, and must not fling what is beside them. */
const MAX_WALKER_SPEED_M_S = 12;

type MovingVehicle = VehiclePose & { readonly teleports: number };

export function walkerFollower(from: Readonly<Vec3>, to: Readonly<Vec3>): Follower {
  const travel = difference(to, from);
  const velocity = scaled(travel, Math.min(STEP_HZ, MAX_WALKER_SPEED_M_S / length3(travel)));
  const centre: Vec3 = [from[0], from[1] + WALKER_HALF_SIZE[1], from[2]];
  return { shape: 'walker', centre, halfSize: WALKER_HALF_SIZE, rotation: UPRIGHT, velocity };
}

export function vehicleFollowers(before: MovingVehicle, after: MovingVehicle): Follower[] {
  if (before.teleports !== after.teleports) return [];
  const ends = boxesOf(after);
  return boxesOf(before).map((box, index) => {
    const velocity = scaled(difference(ends[index]?.centre ?? box.centre, box.centre), STEP_HZ);
    return { shape: 'box', ...box, velocity };
  });
}

/** For one step of a player. There are none for a passenger, for the dead, or across a teleport. */
export function playerFollowers(before: Readonly<PlayerState>, after: Readonly<PlayerState>): Follower[] {
  if (before.seat) return before.vehicle && after.vehicle ? vehicleFollowers(before.vehicle, after.vehicle) : [];
  if (after.walker.deadSteps > 0 || before.walker.teleports !== after.walker.teleports) return [];
  return [walkerFollower(before.walker.position, after.walker.position)];
}
