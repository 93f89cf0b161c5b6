import type { Spawn, WorldObject } from '../protocol/world-object.ts';
import type { Terrain } from '../terrain/terrain.ts';

export interface WorldData {
  readonly terrain: Terrain;
  readonly spawn: Spawn;
  readonly objects: readonly WorldObject[];
}

/** Where worlds are kept. What goes in and comes out is a copy. */
export interface WorldStore {
  /** Names, in order of creation. */
  listWorlds(): Promise<string[]>;
  /** Null if there is no such world. */
  loadWorld(name: string): Promise<WorldData | null>;
  /** Rejects if the name is taken. */
  createWorld(name: string, data: WorldData): Promise<void>;
}
