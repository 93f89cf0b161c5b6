/** Runs in Node and, bundled, in the browser. */
import { generateIsland } from '../packages/game/src/island/island.ts';
import { createDriver, createPilot } from '../packages/game/src/movement/autopilot.ts';
import { islandSurroundings, recordTour } from '../packages/game/src/movement/tour.fixture.ts';
import { Ride } from '../packages/game/src/movement/vehicle.fixture.ts';
import { forwardSpeed } from '../packages/game/src/movement/vehicle-state.ts';
import { loadPhysics } from '../packages/game/src/physics/index.ts';

const FIVE_MINUTES_OF_STEPS = 5 * 60 * 60;

async function digest(numbers) {
  const bytes = await crypto.subtle.digest('SHA-256', Float64Array.from(numbers));
  return [...new Uint8Array(bytes)].join('.');
}

function ride(physics, island, kind, createAutopilot) {
  const { position, rotation } = island.objects.find(({ asset }) => asset === kind);
  const scene = new Ride(physics, kind, { ...island, start: position, yaw: rotation[1] });
  const autopilot = createAutopilot(1, island.terrain, island.objects);
  const step = () => scene.step(autopilot({ ...scene.vehicle, speed: forwardSpeed(scene.vehicle) }));
  return Array.from({ length: FIVE_MINUTES_OF_STEPS }, step);
}

async function describe(states) {
  const numbers = states.flatMap((state) => Object.values(state).flat()).filter((value) => typeof value !== 'string');
  return { digest: await digest(numbers), places: new Set(states.map((state) => state.position.join())).size };
}

export async function hashTour() {
  const island = generateIsland();
  const physics = await loadPhysics();
  const { states } = recordTour(islandSurroundings(physics, island), FIVE_MINUTES_OF_STEPS);
  return {
    terrain: await digest(island.terrain.heights),
    walker: await describe(states),
    car: await describe(ride(physics, island, 'car', createDriver)),
    plane: await describe(ride(physics, island, 'plane', createPilot)),
  };
}
