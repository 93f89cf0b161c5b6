/** The followers that a client can know of besides its own player's. */
import type { RoomClient } from '@wingyard/net';
import { quaternionFromEuler, rotate } from '../math/quaternion.ts';
import { distanceBetween, offset, type Vec3 } from '../math/vector.ts';
import { STEP_SECONDS } from '../movement/grids.ts';
import { VEHICLE_KINDS } from '../movement/vehicle-kinds.ts';
import type { Follower } from '../physics/prop-simulation.ts';
import { vehicleFollowers, walkerFollower } from '../props/followers.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import type { VehicleView } from './world-view.ts';

const MAX_BYSTANDERS = 16;
const STILL_M = 0.02;
const MOVING_M_S = 0.5;

/** Followers for the nearest other walkers and vehicles that stand still. */
export function bystandersNear(client: RoomClient<Sandbox>, centre: Readonly<Vec3>, radiusM: number): Follower[] {
  const ownBody = client.collections.roster.get(String(client.playerId))?.body;
  const counts = (id: number, latest: Vec3, drawn: Vec3) =>
    id !== ownBody && distanceBetween(latest, centre) < radiusM && distanceBetween(latest, drawn) < STILL_M;

  const followers: Follower[] = [];
  for (const { id, latest, state } of client.entities.walker.values()) {
    if (latest.animation === 'death' || !counts(id, latest.position, state.position)) continue;
    followers.push(walkerFollower(latest.position, latest.position));
  }
  for (const kind of VEHICLE_KINDS) {
    for (const { id, latest, state } of client.entities[kind].values()) {
      if (latest.frozen || !counts(id, latest.position, state.position)) continue;
      followers.push(...vehicleFollowers({ ...latest, kind }, { ...latest, kind }));
    }
  }
  followers.sort((a, b) => distanceBetween(a.centre, centre) - distanceBetween(b.centre, centre));
  return followers.slice(0, MAX_BYSTANDERS);
}

/** For a driven vehicle that is drawn in present time: its followers in the step that starts `aheadS` after the draw. */
export function passerbyFollowers(vehicle: VehicleView, aheadS: number): Follower[] {
  const { kind, scale, position, rotation, speed } = vehicle;
  if (vehicle.frozen || Math.abs(speed) < MOVING_M_S) return [];
  const velocity = rotate(quaternionFromEuler(rotation), [0, 0, speed]);
  const pose = { kind, scale, pitch: -rotation[0], yaw: rotation[1], roll: rotation[2], teleports: 0 };
  const after = (seconds: number) => ({ ...pose, position: offset(position, velocity, seconds) });
  return vehicleFollowers(after(aheadS), after(aheadS + STEP_SECONDS));
}
