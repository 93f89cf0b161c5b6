import type { WorldData, WorldStore } from './world-store.ts';

/** Keeps worlds for as long as the process runs. */
export function memoryStore(): WorldStore {
  const worlds = new Map<string, WorldData>();
  return {
    listWorlds: async () => [...worlds.keys()],
    loadWorld: async (name) => structuredClone(worlds.get(name) ?? null),
    async createWorld(name, data) {
      if (worlds.has(name)) throw new Error(`There is a world named ${JSON.stringify(name)} already.`);
      worlds.set(name, structuredClone(data));
    },
  };
}
