import { type Controls, NEUTRAL_CONTROLS, STEP_HZ, type Vec3, type WorldPlan } from '@wingyard/game';
import type { Random } from '@wingyard/net';
import { apart, isDry, onGround } from './places.ts';

const ROAM_M = 35;
const ARRIVED_M = 2;
const RUN_SHARE = 1 / 3;
const JUMPS_A_SECOND = 0.1;

/** Walks, runs and jumps from one point near `home` to the next, into whatever is in the way, and never rests. */
export function roam(island: WorldPlan, home: Vec3, random: Random): (at: Readonly<Vec3>) => Controls {
  let leg = { target: home, run: false, stepsLeft: 0 };
  return (at) => {
    if (leg.stepsLeft-- <= 0 || apart(at, leg.target) < ARRIVED_M) {
      const [angle, reachM] = [random() * 2 * Math.PI, Math.sqrt(random()) * ROAM_M];
      const [x, z] = [home[0] + Math.sin(angle) * reachM, home[2] + Math.cos(angle) * reachM];
      const target = isDry(island, x, z) ? onGround(island, x, z) : home;
      leg = { target, run: random() < RUN_SHARE, stepsLeft: (2 + 6 * random()) * STEP_HZ };
    }
    const look = Math.atan2(leg.target[0] - at[0], leg.target[2] - at[2]);
    return { ...NEUTRAL_CONTROLS, forward: 1, look, run: leg.run, jump: random() < JUMPS_A_SECOND / STEP_HZ };
  };
}
