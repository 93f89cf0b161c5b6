import type { Spawn, WorldObject } from '../protocol/world-object.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { encodeTerrain } from '../terrain/terrain-codec.ts';
import type { WholeWorld } from './world-store.ts';

/** What a world starts from. */
export interface WorldPlan {
  readonly terrain: Terrain;
  readonly spawn: Spawn;
  readonly objects: readonly WorldObject[];
}

export function newWorld({ terrain, spawn, objects }: WorldPlan): WholeWorld {
  const blank = { settings: {}, assets: [], history: [], files: new Map() };
  return { ...blank, terrain: encodeTerrain(terrain), spawn, objects: [...objects] };
}
