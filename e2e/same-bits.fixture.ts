/** Runs in Node and, bundled, in the browser. */
import { generateIsland } from '../packages/game/src/island/island.ts';
import { islandSurroundings, recordTour } from '../packages/game/src/movement/tour.fixture.ts';
import { loadPhysics } from '../packages/game/src/physics/index.ts';

const FIVE_MINUTES_OF_STEPS = 5 * 60 * 60;

async function digest(numbers) {
  const bytes = await crypto.subtle.digest('SHA-256', Float64Array.from(numbers));
  return [...new Uint8Array(bytes)].join('.');
}

export async function hashTour() {
  const island = generateIsland();
  const { states } = recordTour(islandSurroundings(await loadPhysics(), island), FIVE_MINUTES_OF_STEPS);
  return {
    terrain: await digest(island.terrain.heights),
    trajectory: await digest(states.flatMap((state) => Object.values(state).flat())),
    places: new Set(states.map((state) => state.position.join())).size,
  };
}
