/** The island beyond the village: its terrain, and every object off the plateau and the airfield. */
import type { WorldObject } from '../protocol/world-object.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { clearingsRound } from './clearings.ts';
import { Corridor } from './corridor.ts';
import { ISLAND_GRID, islandTerrain } from './ground.ts';
import { landmarks } from './landmarks.ts';
import { roadLoop } from './road.ts';
import { roadRoute } from './route.ts';
import { woods } from './woods.ts';

export function countryside(seed: number): { terrain: Terrain; objects: WorldObject[] } {
  const route = roadRoute();
  const corridor = new Corridor(route, ISLAND_GRID);
  const terrain = islandTerrain(seed, corridor);
  const sights = landmarks(terrain);
  const growth = woods(seed, terrain, clearingsRound(corridor, sights));
  return { terrain, objects: [...roadLoop(route, terrain), ...sights, ...growth] };
}
