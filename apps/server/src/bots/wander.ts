// What a load-test bot does: a seeded string of short legs around a home point. Time is counted in steps.
import { type Controls, NEUTRAL_CONTROLS, STEP_HZ } from '@wingyard/game';
import { distance, heading, type Point } from './steering.ts';

export const PATTERNS = ['crowd', 'spread'] as const;
export type Pattern = (typeof PATTERNS)[number];

/** Leaves a crowd 15 m of its 50 for overshoot: a bot sees its own position late. */
const ROAM_RADIUS_M = 35;
const ARRIVED_M = 2;
const LEG_SECONDS = { min: 2, max: 8 };
const IDLE_SHARE = 1 / 3;
const RUN_SHARE = 1 / 3;
const JUMPS_PER_SECOND = 0.1;
const MAX_TRIES_FOR_LAND = 50;

export interface Ground {
  spawn: Point;
  /** How far the map reaches from its centre. */
  halfSizeM: number;
  isLand(point: Point): boolean;
}

interface Leg {
  start: Point;
  /** Null stands still. */
  target: Point | null;
  run: boolean;
  stepsLeft: number;
}

/** Gives the controls for the next step. */
export type Wanderer = (at: Point) => Controls;

export function createWanderer(pattern: Pattern, ground: Ground, random: () => number): Wanderer {
  const home = pattern === 'crowd' ? ground.spawn : landNear([0, 0], ground.halfSizeM);
  let leg: Leg | undefined;
  let look = 0;

  function landNear(centre: Point, radiusM: number): Point {
    for (let tries = 0; tries < MAX_TRIES_FOR_LAND; tries++) {
      const angle = random() * 2 * Math.PI;
      const reach = Math.sqrt(random()) * radiusM;
      const point: Point = [centre[0] + Math.sin(angle) * reach, centre[1] + Math.cos(angle) * reach];
      if (ground.isLand(point)) return point;
    }
    return centre;
  }

  function nextLeg(start: Point): Leg {
    const seconds = LEG_SECONDS.min + random() * (LEG_SECONDS.max - LEG_SECONDS.min);
    const stepsLeft = Math.round(seconds * STEP_HZ);
    const isTravelling = pattern === 'spread' && distance(start, home) > 2 * ROAM_RADIUS_M;
    if (isTravelling) {
      const wasBlocked = leg !== undefined && distance(leg.start, start) < ARRIVED_M;
      return { start, target: landNear(wasBlocked ? start : home, ROAM_RADIUS_M), run: true, stepsLeft };
    }
    const target = random() < IDLE_SHARE ? null : landNear(home, ROAM_RADIUS_M);
    return { start, target, run: random() < RUN_SHARE, stepsLeft };
  }

  return (at) => {
    if (!leg || isOver(leg, at)) leg = nextLeg(at);
    leg.stepsLeft--;
    if (!leg.target) return { ...NEUTRAL_CONTROLS, look };
    look = heading(at, leg.target);
    return { ...NEUTRAL_CONTROLS, forward: 1, look, run: leg.run, jump: random() < JUMPS_PER_SECOND / STEP_HZ };
  };
}

function isOver(leg: Leg, at: Point): boolean {
  return leg.stepsLeft <= 0 || (leg.target !== null && distance(at, leg.target) < ARRIVED_M);
}
