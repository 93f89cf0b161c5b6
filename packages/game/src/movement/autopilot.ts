/** Drivers and pilots for bots and benchmarks. They steer by a chart, and allow for a stale pose. */
import { seededRandom } from '../math/random.ts';
import { clamp, length2, lerp, smoothstep } from '../math/scalar.ts';
import { atan2, cos, sin, wrapAngle } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import type { WorldObject } from '../protocol/world-object.ts';
import { halfExtentM, heightAt, SEA_LEVEL_M, type Terrain } from '../terrain/terrain.ts';
import { chartObstacles, chartSkyline } from './autopilot-chart.ts';
import { type Controls, NEUTRAL_CONTROLS } from './controls.ts';
import { STEP_HZ } from './grids.ts';
import { terrainAt } from './ground.ts';

/** What an autopilot sees of its vehicle. */
export interface Sighting {
  readonly position: Readonly<Vec3>;
  readonly yaw: number;
  /** Along the heading, in metres a second. */
  readonly speed: number;
  readonly airborne: boolean;
}

/** Call it once a step. */
export type Autopilot = (vehicle: Sighting) => Controls;

const STEPS_BETWEEN_PLANS = 6;
/** The headings that are tried, in radians from the present one. */
const TURNS = [0, 0.25, -0.25, 0.5, -0.5, 0.9, -0.9, 1.4, -1.4, 2, -2, 2.7, -2.7];
/** A wholly free way is worth this many radians of heading away from the goal. */
const FREE_WAY_WORTH_RAD = 12;
const TURN_COST = 0.3;
/** What it costs to give up full lock for the other side. Without it a driver facing a wood swerves straight on. */
const DITHER_COST = 5;

const DRIVE = {
  lookM: 150,
  strideM: 3,
  dryM: 1.5,
  levelness: 0.88,
  stopM: 6,
  braking: 9,
  crawl: 4,
  turning: 10,
  steerGain: 1.1,
};
const STUCK = { steps: 1.5 * STEP_HZ, movedM: 1.5, backingSteps: 1.3 * STEP_HZ };
const FLY = { lookM: 400, strideM: 16, clearanceM: 25, gradient: 0.12, turnAboveM: 15, bandM: 25, steerGain: 1 };

interface Land {
  terrain: Terrain;
  isBlocked(x: number, z: number): boolean;
}

interface Sky {
  terrain: Terrain;
  skyline(x: number, z: number): number;
}

/** A goal and a manner, which change every so often. */
interface Whim {
  x: number;
  z: number;
  /** From 0 to 1: how fast to drive, or how high to fly. */
  daring: number;
  /** How far the steering swings from side to side. */
  weave: number;
}

function createWhims(seed: number, terrain: Terrain): (step: number) => Whim {
  const random = seededRandom(Math.imul(seed, 0x9e3779b1));
  const anywhere = () => (2 * random() - 1) * 0.7 * halfExtentM(terrain);
  const pick = (): Whim => ({ x: anywhere(), z: anywhere(), daring: random(), weave: 0.3 * random() });
  let whim = pick();
  let until = 0;
  return (step) => {
    if (step < until) return whim;
    until = step + lerp(5, 14, random()) * STEP_HZ;
    whim = pick();
    return whim;
  };
}

/** The turn that best serves the goal. `freeShare` says how much of the way along a heading is safe. */
function chooseTurn({ position, yaw }: Sighting, goal: Whim, freeShare: (heading: number) => number, steer = 0) {
  const toGoal = atan2(goal.x - position[0], goal.z - position[2]);
  const worths = TURNS.map((turn) => {
    const astray = Math.abs(wrapAngle(yaw + turn - toGoal));
    return (
      FREE_WAY_WORTH_RAD * freeShare(yaw + turn) -
      astray -
      TURN_COST * Math.abs(turn) -
      DITHER_COST * Math.max(0, steer * Math.sign(turn))
    );
  });
  return TURNS[worths.indexOf(Math.max(...worths))] as number;
}

function steerFor(turn: number, gain: number, weave: number, step: number): number {
  return clamp(-turn * gain + weave * sin((2 * step) / STEP_HZ), -1, 1);
}

/** How far the ground along a heading stays dry, gentle and clear. Where it is not, the way must lead up or out. */
function drivableM({ terrain, isBlocked }: Land, [x, , z]: Readonly<Vec3>, heading: number): number {
  const here = terrainAt(terrain, x, z);
  const lowestY = Math.min(SEA_LEVEL_M + DRIVE.dryM, here.y);
  const levelness = Math.min(DRIVE.levelness, here.normal[1] - 0.02);
  const edgeM = halfExtentM(terrain) - DRIVE.stopM;
  const [aheadX, aheadZ] = [sin(heading), cos(heading)];
  for (let distanceM = DRIVE.strideM; distanceM < DRIVE.lookM; distanceM += DRIVE.strideM) {
    const [atX, atZ] = [x + aheadX * distanceM, z + aheadZ * distanceM];
    if (isBlocked(atX, atZ)) return distanceM;
    const { y, normal } = terrainAt(terrain, atX, atZ);
    if (y < lowestY || normal[1] < levelness || Math.max(Math.abs(atX), Math.abs(atZ)) > edgeM) return distanceM;
  }
  return DRIVE.lookM;
}

function planDrive(car: Sighting, whim: Whim, step: number, land: Land, steer: number): Controls {
  const turn = chooseTurn(car, whim, (heading) => drivableM(land, car.position, heading) / DRIVE.lookM, steer);
  const roomM = drivableM(land, car.position, car.yaw) - DRIVE.stopM;
  const safe = Math.max(DRIVE.crawl, Math.sqrt(2 * DRIVE.braking * Math.max(0, roomM)));
  const wanted = Math.min(safe, Math.max(DRIVE.turning, lerp(16, 35, whim.daring) / (1 + Math.abs(turn))));
  const forward = car.speed > wanted + 2 ? -1 : clamp(wanted / 28, 0, 1);
  // Weaving among trees would spoil the line that it has picked.
  const elbowRoomM = Math.min(
    drivableM(land, car.position, car.yaw - 0.25),
    drivableM(land, car.position, car.yaw + 0.25),
  );
  const weave = whim.weave * smoothstep(DRIVE.lookM / 3, DRIVE.lookM, elbowRoomM);
  return { ...NEUTRAL_CONTROLS, forward, right: steerFor(turn, DRIVE.steerGain, weave, step), run: wanted > 28 };
}

/** Roams on land. When it gets nowhere it sets the car upright and backs out. */
export function createDriver(seed: number, terrain: Terrain, objects: Iterable<WorldObject> = []): Autopilot {
  const land = { terrain, isBlocked: chartObstacles(terrain, objects) };
  const whimAt = createWhims(seed, terrain);
  const random = seededRandom(seed);
  let step = 0;
  let plan: Controls = NEUTRAL_CONTROLS;
  let mark: { x: number; z: number; step: number } | null = null;
  let backing = { until: 0, right: 0 };
  return (car) => {
    step++;
    const [x, , z] = car.position;
    if (!mark || length2(x - mark.x, z - mark.z) > STUCK.movedM || step < backing.until) mark = { x, z, step };
    if (step - mark.step > STUCK.steps) {
      backing = { until: step + STUCK.backingSteps * lerp(0.7, 1.3, random()), right: random() < 0.5 ? -1 : 1 };
      return { ...NEUTRAL_CONTROLS, upright: true };
    }
    if (step < backing.until) return { ...NEUTRAL_CONTROLS, forward: -0.7, right: backing.right };
    // Holding the turn a while longer keeps it from going straight back into an object that it cannot see.
    if (step < backing.until + STUCK.backingSteps && backing.until > 0) {
      return { ...NEUTRAL_CONTROLS, forward: 0.25, right: -backing.right };
    }
    if (step % STEPS_BETWEEN_PLANS === 1) plan = planDrive(car, whimAt(step), step, land, plan.right);
    return { ...plan };
  };
}

/** The height from which an easy climb clears everything along a heading. */
function safeHeight({ skyline }: Sky, [x, , z]: Readonly<Vec3>, heading: number): number {
  const [aheadX, aheadZ] = [sin(heading), cos(heading)];
  let y = SEA_LEVEL_M;
  for (let distanceM = 0; distanceM <= FLY.lookM; distanceM += FLY.strideM) {
    y = Math.max(y, skyline(x + aheadX * distanceM, z + aheadZ * distanceM) - FLY.gradient * distanceM);
  }
  return y + FLY.clearanceM;
}

function planFlight(plane: Sighting, whim: Whim, step: number, sky: Sky): Controls {
  const { position, yaw } = plane;
  const [x, y, z] = position;
  if (!plane.airborne) return { ...NEUTRAL_CONTROLS, forward: 1 };
  const shortM = (heading: number) => safeHeight(sky, position, heading) - y;
  const turn = chooseTurn(plane, whim, (heading) => 1 - Math.max(0, shortM(heading)) / FLY.clearanceM);
  const lackM = Math.max(...TURNS.map((each) => shortM(yaw + each))) + lerp(15, 90, whim.daring);
  const low = y - heightAt(sky.terrain, x, z) < FLY.turnAboveM;
  const right = low ? 0 : steerFor(turn, FLY.steerGain, whim.weave, step);
  return { ...NEUTRAL_CONTROLS, forward: 1, right, climb: lackM < -FLY.bandM ? -1 : Number(lackM > 0) };
}

/** Takes off straight ahead, then flies about well above the ground. */
export function createPilot(seed: number, terrain: Terrain, objects: Iterable<WorldObject> = []): Autopilot {
  const sky = { terrain, skyline: chartSkyline(terrain, objects) };
  const whimAt = createWhims(seed, terrain);
  let step = 0;
  let plan: Controls = NEUTRAL_CONTROLS;
  return (plane) => {
    step++;
    if (step % STEPS_BETWEEN_PLANS === 1) plan = planFlight(plane, whimAt(step), step, sky);
    return { ...plan };
  };
}
