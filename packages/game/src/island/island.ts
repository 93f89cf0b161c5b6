import type { Spawn, WorldObject } from '../protocol/world-object.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { airfield } from './airfield.ts';
import { countryside } from './countryside.ts';
import { islandTerrain } from './ground.ts';
import { PLATEAU } from './landform.ts';
import { village } from './village.ts';

export interface Island {
  terrain: Terrain;
  spawn: Spawn;
  objects: WorldObject[];
}

/** The spawn point is near the plateau's seaward end, which leaves the rest for the village. */
const SPAWN_SETBACK_M = 28;

function checkSeed(seed: number): void {
  if (Number.isInteger(seed) && Math.abs(seed) <= 0xffffffff) return;
  throw new RangeError(`An island's seed must be a whole number of at most 32 bits, not ${seed}.`);
}

function spawnPoint(): Spawn {
  return { position: [PLATEAU.x, PLATEAU.heightM, PLATEAU.z - SPAWN_SETBACK_M], yaw: 0 };
}

/** The default world: an island about 1.5 km across. A seed gives the same bits in every engine. */
export function generateIsland(seed = 1): Island {
  checkSeed(seed);
  const spawn = spawnPoint();
  const { terrain, objects } = countryside(seed);
  return { terrain, spawn, objects: [...village(spawn.position), ...airfield(spawn.position), ...objects] };
}

/** The same land with nothing on it, and no bed for the road. */
export function generateEmptyIsland(seed = 1): Island {
  checkSeed(seed);
  return { terrain: islandTerrain(seed), spawn: spawnPoint(), objects: [] };
}
