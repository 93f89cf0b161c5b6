/** A repeating walk round the default island. Uses nothing but the game's own code, so it also runs in a browser. */
import { generateIsland, type Island } from '../island/island.ts';
import { roundTower, TOWER } from '../island/playground.ts';
import { length2 } from '../math/scalar.ts';
import { atan2 } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import type { Physics } from '../physics/collision.ts';
import type { Spawn } from '../protocol/world-object.ts';
import { type Controls, NEUTRAL_CONTROLS } from './controls.ts';
import { EMOTES } from './emotes.ts';
import { STEP_HZ, type Surroundings, spawnWalker, stepWalker, type WalkerState } from './walker.ts';

/** In metres from the spawn point. */
interface Stop {
  x: number;
  z: number;
  run?: boolean;
  /** Pressed on arrival. */
  press?: 'jump' | 'wave';
}

const ARRIVAL_M = 0.9;
const WAVE_PAUSE_STEPS = STEP_HZ;
/** The other emotes follow the wave. */
const STEPS_AN_EMOTE = Math.floor(WAVE_PAUSE_STEPS / EMOTES.length);
const PATH_OFFSET_M = (TOWER.coreM + TOWER.pathM) / 2;

const OVER_THE_DECKS: Stop[] = [
  { x: 12, z: 9, run: true },
  { x: 12, z: 19 },
  { x: 12, z: 31, run: true },
  { x: 12, z: 43, press: 'jump' },
];

/** The last stop is inside the yard's back wall, so the walker slides along it. */
const ALONG_THE_WALL: Stop[] = [
  { x: 0, z: 40, run: true, press: 'wave' },
  { x: -11, z: 27.5, run: true },
  { x: -21, z: 26 },
];

const UP_THE_TOWER: Stop[] = [
  { x: TOWER.x + PATH_OFFSET_M, z: TOWER.z - 7, run: true },
  ...Array.from({ length: TOWER.flights }, (_, flight): Stop => {
    const [x, , z] = roundTower(flight % 4, [PATH_OFFSET_M + 0.4, 0, PATH_OFFSET_M + 0.6]);
    return { x, z };
  }),
  { x: TOWER.x, z: TOWER.z },
];

const OFF_THE_PLANK: Stop[] = [
  { x: TOWER.x, z: TOWER.z - 10 },
  { x: 0, z: 0 },
];

const DOWN_TO_THE_SEA: Stop[] = [
  { x: -20, z: -60, run: true, press: 'jump' },
  { x: 0, z: -130, run: true, press: 'jump' },
  { x: 0, z: 0, run: true },
];

const STOPS = [...OVER_THE_DECKS, ...ALONG_THE_WALL, ...UP_THE_TOWER, ...OFF_THE_PLANK, ...DOWN_TO_THE_SEA];

/**
 * Returns a function to call once a step with the walker's latest position. A lap takes about 100 s: stairs,
 * a ramp, a wall, the tower, one fatal fall, a hillside and a swim.
 */
export function createTour(spawn: Spawn): (position: Readonly<Vec3>) => Controls {
  let reached = 0;
  let pauseSteps = 0;
  return (position) => {
    const stop = STOPS[reached % STOPS.length] as Stop;
    const toX = spawn.position[0] + stop.x - position[0];
    const toZ = spawn.position[2] + stop.z - position[2];
    const facing = { ...NEUTRAL_CONTROLS, look: atan2(toX, toZ), run: stop.run ?? false };
    if (pauseSteps > 0) {
      pauseSteps--;
      const emote = EMOTES[(WAVE_PAUSE_STEPS - pauseSteps) / STEPS_AN_EMOTE];
      return { ...facing, face: true, ...(emote && { [emote]: true }) };
    }
    if (length2(toX, toZ) > ARRIVAL_M) return { ...facing, forward: 1 };

    reached++;
    const wave = stop.press === 'wave';
    if (wave) pauseSteps = WAVE_PAUSE_STEPS;
    return { ...facing, forward: wave ? 0 : 1, jump: stop.press === 'jump', wave };
  };
}

/** The island with each object's index as its body. Dispose of `collision` when done. */
export function islandSurroundings(physics: Physics, island: Island = generateIsland()): Surroundings {
  const collision = physics.createCollision(island.terrain);
  for (const [body, object] of island.objects.entries()) collision.setObject(body, object);
  return { collision, spawn: island.spawn };
}

/** Walks the tour. `states[n]` is the result of `controls[n]`. */
export function recordTour(surroundings: Surroundings, steps: number): { controls: Controls[]; states: WalkerState[] } {
  const steer = createTour(surroundings.spawn);
  const controls: Controls[] = [];
  const states: WalkerState[] = [];
  let walker = spawnWalker(surroundings.spawn);
  for (let step = 0; step < steps; step++) {
    const input = steer(walker.position);
    walker = stepWalker(walker, input, surroundings);
    controls.push(input);
    states.push(walker);
  }
  return { controls, states };
}
