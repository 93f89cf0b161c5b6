/** One player alone on the default island, on a virtual clock, with the real authority and the real client. */
import {
  type Controls,
  createDriver,
  createPilot,
  NEUTRAL_CONTROLS,
  type Spawn,
  STEP_HZ,
  type VehicleKind,
  type WorldPlan,
  type WorldView,
} from '@wingyard/game';
import { seededRandom, type TestLinkName } from '@wingyard/net/testing';
import { type Engines, openStage } from '../stage.ts';

export type Mover = 'walker' | VehicleKind;

const SETTLE_MS = 3000;
const ROAM_M = 60;

export interface Play {
  mover: Mover;
  link: TestLinkName;
  seed: number;
  minutes: number;
  island: WorldPlan;
  engines: Engines;
}

export interface Outcome {
  /** How far each correction moved the player's newest predicted position. */
  correctionsM: number[];
  travelledM: number;
}

export async function play({ mover, link, seed, minutes, island, engines }: Play): Promise<Outcome> {
  const spawn = spawnFor(mover, island);
  const stage = await openStage({ plan: { ...island, spawn }, seed, engines });
  const { harness } = stage;
  const outcome: Outcome = { correctionsM: [], travelledM: 0 };
  const view = stage.join('Bench', link, { onCorrection: (metres) => outcome.correctionsM.push(metres) });
  const steer = mover === 'walker' ? walkAbout(view, spawn, seed) : operate(view, mover, island, seed);
  harness.everyFrame(() => {
    view.update(steer);
    outcome.travelledM += Math.abs(view.vehicles.get(view.me?.vehicle ?? 0)?.speed ?? view.me?.speed ?? 0) / 60;
  });

  await harness.advanceAsync(SETTLE_MS);
  if (view.connection !== 'online') throw new Error(`The player did not get in over ${link}.`);
  Object.assign(outcome, { correctionsM: [], travelledM: 0 });
  harness.advance(minutes * 60_000);
  stage.close();
  return outcome;
}

/** Beside the first pad of the kind: within reach, and not so near as to block it. */
function spawnFor(mover: Mover, { spawn, objects }: WorldPlan): Spawn {
  const pad = objects.find(({ asset }) => asset === mover)?.position;
  return pad ? { position: [pad[0] + 5, pad[1], pad[2] - 3], yaw: 0 } : spawn;
}

/** A hand on a mouse: the look changes in every step, and the turn and pace every second or two. */
function walkAbout(view: WorldView, { position: home }: Spawn, seed: number): () => Controls {
  const random = seededRandom(seed);
  let leg = { stepsLeft: 0, turn: 0, forward: 0, run: false };
  let look = 0;
  return () => {
    const [x, , z] = view.me?.position ?? home;
    if (leg.stepsLeft-- <= 0) {
      const turn = ((random() - 0.5) * 2) / STEP_HZ;
      leg = { stepsLeft: (1 + random()) * STEP_HZ, turn, forward: random() < 0.85 ? 1 : 0, run: random() < 0.5 };
      if (Math.hypot(home[0] - x, home[2] - z) > ROAM_M) look = Math.atan2(home[0] - x, home[2] - z);
    }
    look += leg.turn;
    return { ...NEUTRAL_CONTROLS, forward: leg.forward, run: leg.run, look, jump: random() < 0.2 / STEP_HZ };
  };
}

/** Boards, and boards again if the vehicle is lost. */
function operate(view: WorldView, kind: VehicleKind, { terrain, objects }: WorldPlan, seed: number): () => Controls {
  const autopilot = (kind === 'car' ? createDriver : createPilot)(seed, terrain, objects);
  let steps = 0;
  return () => {
    const vehicle = view.vehicles.get(view.me?.vehicle ?? 0);
    if (vehicle) return autopilot({ ...vehicle, yaw: vehicle.rotation[1] });
    if (steps++ % STEP_HZ === 0 && view.boardable) void view.board(view.boardable.id);
    return NEUTRAL_CONTROLS;
  };
}
