import type { Room } from '@wingyard/net';
import type { Surroundings } from '../movement/walker.ts';
import type { Physics } from '../physics/collision.ts';
import { ONLY, type Sandbox } from '../protocol/sandbox.ts';
import { encodeTerrain } from '../terrain/terrain-codec.ts';
import type { WorldData } from './world-store.ts';

/** Makes a stored world solid on the authority, and hands the same data to every client. */
export function setScenery(
  room: Room<Sandbox>,
  physics: Physics,
  { terrain, spawn, objects }: WorldData,
): Surroundings {
  const collision = physics.createCollision(terrain);
  room.collections.terrain.set(ONLY, { encoded: encodeTerrain(terrain) });
  room.collections.spawn.set(ONLY, spawn);
  for (const [body, object] of objects.entries()) {
    collision.setObject(body, object);
    room.collections.objects.set(object.id, { ...object, body });
  }
  return { collision, spawn };
}
