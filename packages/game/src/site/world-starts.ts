/** What a new world can start as. */
import { generateEmptyIsland, generateIsland } from '../island/island.ts';
import { newWorld } from '../store/new-world.ts';
import type { WholeWorld } from '../store/world-store.ts';
import { flatTerrain } from '../terrain/terrain.ts';

/** 1,024 m across. */
const FLAT = { samples: 257, cellM: 4, heightM: 2 };

/** They are always the same, and generating one holds up every open world. */
let island: WholeWorld | undefined;
let emptyIsland: WholeWorld | undefined;

export const WORLD_STARTS = {
  island: () => (island ??= newWorld(generateIsland())),
  'empty-island': () => (emptyIsland ??= newWorld(generateEmptyIsland())),
  flat: () => newWorld({ terrain: flatTerrain(FLAT), spawn: { position: [0, FLAT.heightM, 0], yaw: 0 }, objects: [] }),
} satisfies Record<string, () => WholeWorld>;

export function isWorldStart(given: unknown): given is keyof typeof WORLD_STARTS {
  return typeof given === 'string' && Object.hasOwn(WORLD_STARTS, given);
}
