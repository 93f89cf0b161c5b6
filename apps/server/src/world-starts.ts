/** What a new world can start as. */
import { flatTerrain, generateIsland, newWorld, type WholeWorld } from '@wingyard/game';

/** 1,024 m across. */
const FLAT = { samples: 257, cellM: 4, heightM: 2 };

/** It is always the same, and generating it holds up every open world. */
let island: WholeWorld | undefined;

export const WORLD_STARTS = {
  island: () => (island ??= newWorld(generateIsland())),
  flat: () => newWorld({ terrain: flatTerrain(FLAT), spawn: { position: [0, FLAT.heightM, 0], yaw: 0 }, objects: [] }),
} satisfies Record<string, () => WholeWorld>;

export function isWorldStart(given: unknown): given is keyof typeof WORLD_STARTS {
  return typeof given === 'string' && Object.hasOwn(WORLD_STARTS, given);
}
