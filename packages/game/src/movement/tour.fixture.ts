/** A repeating walk round the default island. Uses nothing but the game's own code, so it also runs in a browser. */
import { generateIsland, type Island } from '../island/island.ts';
import { LOOKOUT_AT, TERRACE } from '../island/village-play.ts';
import { LOOKOUT, wound } from '../kit/pieces-stunts.ts';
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
const STAIRS_FOOT: Stop = { x: TERRACE.nearX + 11, z: TERRACE.z };
const STAIRS_HEAD: Stop = { x: TERRACE.nearX + 2, z: TERRACE.z };
const RAMP_HEAD: Stop = { x: TERRACE.farX, z: TERRACE.z + 2 };
const RAMP_FOOT: Stop = { x: TERRACE.farX, z: TERRACE.z + 12 };

const OVER_THE_DECKS: Stop[] = [
  { x: -25, z: -1, run: true },
  ...[STAIRS_FOOT, STAIRS_HEAD, STAIRS_FOOT, STAIRS_HEAD],
  // To and fro on the footbridge.
  ...[TERRACE.farX + 2.5, TERRACE.nearX - 2.5, TERRACE.farX].map((x) => ({ x, z: TERRACE.z })),
  ...[RAMP_FOOT, RAMP_HEAD],
  { ...RAMP_FOOT, press: 'jump' },
];

/** The last stop is inside the near deck's side, so the walker slides along it. */
const ALONG_THE_WALL: Stop[] = [
  { x: TERRACE.farX + 5, z: RAMP_FOOT.z, run: true, press: 'wave' },
  { x: TERRACE.nearX - 3, z: TERRACE.z + 3.2, run: true },
  { x: TERRACE.nearX + 2.9, z: TERRACE.z + 2.55 },
];

const UP_THE_TOWER: Stop[] = [
  { x: LOOKOUT_AT.x + LOOKOUT.landingM, z: LOOKOUT_AT.z - 4, run: true },
  ...Array.from({ length: LOOKOUT.flights }, (_, flight): Stop => {
    const [x, , z] = wound(flight % 4, [LOOKOUT.landingM, 0, LOOKOUT.landingM + 0.6]);
    return { x: LOOKOUT_AT.x + x, z: LOOKOUT_AT.z + z };
  }),
  { x: LOOKOUT_AT.x + LOOKOUT.landingM, z: LOOKOUT_AT.z + 0.8 },
];

const OFF_THE_PLANK: Stop[] = [
  { x: LOOKOUT_AT.x + 8, z: LOOKOUT_AT.z },
  { x: 0, z: 0 },
];

const DOWN_TO_THE_SEA: Stop[] = [
  { x: 0, z: -60, run: true, press: 'jump' },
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
