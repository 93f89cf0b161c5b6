import type { Spawn, WorldObject } from '../protocol/world-object.ts';
import { sampleTerrain, type Terrain } from '../terrain/terrain.ts';
import { islandHeight, PLATEAU } from './landform.ts';
import { motoring } from './motoring.ts';
import { playground } from './playground.ts';

export interface Island {
  terrain: Terrain;
  spawn: Spawn;
  objects: WorldObject[];
}

const SAMPLES = 449;
const CELL_M = 4;
/** The spawn point is near the plateau's seaward end, which leaves the rest for the playground. */
const SPAWN_SETBACK_M = 28;

/** The default world: an island about 1.5 km across. A seed gives the same bits in every engine. */
export function generateIsland(seed = 1): Island {
  if (!Number.isInteger(seed) || Math.abs(seed) > 0xffffffff) {
    throw new RangeError(`An island's seed must be a whole number of at most 32 bits, not ${seed}.`);
  }
  const spawn: Spawn = { position: [PLATEAU.x, PLATEAU.heightM, PLATEAU.z - SPAWN_SETBACK_M], yaw: 0 };
  const objects = [...playground(spawn.position), ...motoring(spawn.position)];
  return { terrain: sampleTerrain(SAMPLES, CELL_M, islandHeight(seed)), spawn, objects };
}
