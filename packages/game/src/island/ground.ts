/** The island's terrain: its natural shape with the flats levelled, and graded for the road if it has one. */
import { sampleTerrain, type Terrain } from '../terrain/terrain.ts';
import type { Corridor } from './corridor.ts';
import { FARM, FLATS, levelled, naturalHeight } from './landform.ts';

export const ISLAND_GRID = Object.freeze({ samples: 449, cellM: 4 });

/** The road's verges dip, and have to stop short of the village. */
const KEPT_LEVEL = FLATS.filter((flat) => flat !== FARM).map((flat) => ({ ...flat, blendM: 16 }));

export function islandTerrain(seed: number, corridor?: Corridor): Terrain {
  const natural = naturalHeight(seed);
  return sampleTerrain(ISLAND_GRID.samples, ISLAND_GRID.cellM, (x, z) => {
    const heightM = levelled(natural(x, z), FLATS, x, z);
    const gradedM = corridor?.graded(heightM, x, z) ?? heightM;
    return gradedM === heightM ? heightM : levelled(gradedM, KEPT_LEVEL, x, z);
  });
}
