/** Two players in formation, each drawing the other, and where the authority really had them. */
import {
  flatTerrain,
  NEUTRAL_CONTROLS,
  type OutcomeCounts,
  type Sandbox,
  type SeenVehicle,
  STEP_HZ,
  type Vec3,
  type VehicleKind,
  type WorldPlan,
  type WorldView,
} from '@wingyard/game';
import type { Room } from '@wingyard/net';
import type { TestLinkName } from '@wingyard/net/testing';
import { type Engines, openStage, type Stage } from '../stage.ts';
import { SPACING_M, wingPilot } from './wing-pilot.ts';

const GROUND_M = 2;
const SETTLE_MS = 2000;
const BOARDING_ATTEMPTS = 40;
/** Taking off and reaching speed are not measured. */
const WARM_UP_MS = 9000;
/** Long enough for the authority to run the last step that was drawn. */
const CATCH_UP_MS = 1000;

export interface Formation {
  kind: VehicleKind;
  link: TestLinkName;
  seed: number;
  seconds: number;
  engines: Engines;
}

export interface Measurements {
  /** For each frame of each player: how far from the truth the other vehicle was drawn, and was interpolated. */
  drawnM: number[];
  interpolatedM: number[];
  /** For each of the authority's steps. */
  apartM: number[];
  speedsMS: number[];
  /** Both players' counts. */
  outcomes: OutcomeCounts;
  /** What others were to be sent of the first vehicle, after each step. */
  recording: SeenVehicle[];
}

interface Sighting {
  vehicle: number;
  step: number;
  drawn: Vec3;
  interpolated: Vec3;
}

/** Each driven vehicle's exact position, by its id, after each step. */
type Truth = Map<number, Map<number, Vec3>>;

export async function flyFormation({ kind, link, seed, seconds, engines }: Formation): Promise<Measurements> {
  const truth: Truth = new Map();
  const sightings: Sighting[] = [];
  const motion = { apartM: [], speedsMS: [], recording: [] };
  let isMeasuring = false;
  const afterStep = (room: Room<Sandbox>) => {
    truth.set(room.step, new Map(drivenIn(room).map(({ id, position }) => [id, position])));
    if (isMeasuring) noteMotion(room, motion);
  };
  const stage = await openStage({ plan: airfield(kind), seed, engines, afterStep });
  const views = [stage.join('Port', link), stage.join('Starboard', link)];
  await takeSeats(stage, views);

  const startStep = truth.size + STEP_HZ;
  for (const [index, view] of views.entries()) {
    const pilot = wingPilot({ view, kind, seed, side: sideOf(index), startStep });
    stage.harness.everyFrame(() => {
      view.update(pilot);
      if (isMeasuring) sightings.push(sight(view));
    });
  }
  stage.harness.advance(WARM_UP_MS);
  isMeasuring = true;
  stage.harness.advance(seconds * 1000);
  isMeasuring = false;
  stage.harness.advance(CATCH_UP_MS);
  stage.close();

  return {
    ...motion,
    drawnM: sightings.map((sighting) => distance(sighting.drawn, truthAt(truth, sighting))),
    interpolatedM: sightings.map((sighting) => distance(sighting.interpolated, truthAt(truth, sighting))),
    outcomes: addOutcomes(views),
  };
}

function sideOf(index: number): number {
  return index === 0 ? -1 : 1;
}

function airfield(kind: VehicleKind): WorldPlan {
  const objects = [-1, 1].map((side) => ({
    id: `pad ${side}`,
    asset: kind,
    position: [(side * SPACING_M) / 2, GROUND_M, 0] as Vec3,
    rotation: [0, 0, 0] as Vec3,
    scale: [1, 1, 1] as Vec3,
  }));
  const terrain = flatTerrain({ heightM: GROUND_M, samples: 129, cellM: 24 });
  return { terrain, spawn: { position: [0, GROUND_M, 0], yaw: 0 }, objects };
}

/** Each walks toward their own pad, and boards. */
async function takeSeats({ harness }: Stage, views: WorldView[]): Promise<void> {
  const stops = views.map((view, index) => {
    const look = (sideOf(index) * Math.PI) / 2;
    const walk = () => ({ ...NEUTRAL_CONTROLS, look, forward: view.boardable || view.me?.vehicle ? 0 : 1 });
    return harness.everyFrame(() => view.update(walk));
  });
  await harness.advanceAsync(SETTLE_MS);
  for (let attempt = 0; !views.every((view) => view.me?.vehicle); attempt++) {
    if (attempt === BOARDING_ATTEMPTS) throw new Error('The players did not get into their vehicles.');
    for (const view of views) if (view.boardable) void view.board(view.boardable.id);
    harness.advance(500);
  }
  for (const stop of stops) stop();
}

function drivenIn(room: Room<Sandbox>) {
  return [...room.players.values()].flatMap(({ state }) => state.vehicle ?? []);
}

function noteMotion(room: Room<Sandbox>, motion: Pick<Measurements, 'apartM' | 'speedsMS' | 'recording'>): void {
  const [first, second] = drivenIn(room);
  const [player] = room.players.values();
  if (!first || !second || !player?.focus) throw new Error('The formation has lost a vehicle.');
  motion.apartM.push(distance(first.position, second.position));
  motion.speedsMS.push(Math.hypot(...first.velocity), Math.hypot(...second.velocity));
  motion.recording.push(structuredClone(player.focus.state) as SeenVehicle);
}

function sight(view: WorldView): Sighting {
  const [player] = view.players.values();
  const other = view.vehicles.get(player?.vehicle ?? 0);
  if (!other) throw new Error('A player has lost sight of the other.');
  const step = view.time.predictedStep;
  return { vehicle: other.id, step, drawn: [...other.position], interpolated: [...other.interpolatedPosition] };
}

function truthAt(truth: Truth, { vehicle, step }: Sighting): Vec3 {
  const from = truth.get(Math.floor(step))?.get(vehicle);
  const to = truth.get(Math.floor(step) + 1)?.get(vehicle);
  if (!from || !to) throw new Error(`The authority did not have vehicle ${vehicle} in step ${step}.`);
  const between = (axis: 0 | 1 | 2) => from[axis] + (to[axis] - from[axis]) * (step % 1);
  return [between(0), between(1), between(2)];
}

function distance(first: Readonly<Vec3>, second: Readonly<Vec3>): number {
  return Math.hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]);
}

function addOutcomes(views: WorldView[]): OutcomeCounts {
  const total = (outcome: keyof OutcomeCounts) => views.reduce((sum, view) => sum + view.outcomes.vehicles[outcome], 0);
  return {
    none: total('none'),
    blend: total('blend'),
    sleep: total('sleep'),
    coast: total('coast'),
    snap: total('snap'),
  };
}
