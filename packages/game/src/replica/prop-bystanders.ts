import type { RoomClient } from '@wingyard/net';
import { distanceBetween, type Vec3 } from '../math/vector.ts';
import { VEHICLE_KINDS } from '../movement/vehicle-kinds.ts';
import type { Follower } from '../physics/prop-simulation.ts';
import { vehicleFollowers, walkerFollower } from '../props/followers.ts';
import type { Sandbox } from '../protocol/sandbox.ts';

const MAX_BYSTANDERS = 16;
const STILL_M = 0.02;

/** Followers for the nearest other walkers and vehicles that stand still. Only theirs is a place that is known now. */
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
