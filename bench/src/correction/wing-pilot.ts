/** Keeps formation as a person would: one decision, held for a second or two, and then another. */
import { type Controls, NEUTRAL_CONTROLS, STEP_HZ, type VehicleKind, type WorldView } from '@wingyard/game';
import { seededRandom } from '@wingyard/net/testing';

/** The two keep this far apart along x, whichever way they head. */
export const SPACING_M = 26;
const CRUISE_THROTTLE = 0.88;
const TOP_SPEED_M_S = { car: 28, plane: 60 };
/** At cruising speed and full steering. */
const TURN_RAD_S = { car: 1.15, plane: 0.85 };
const LEAST_STEER = 0.4;
const ROAM_M = 500;
const CLIMB_STEPS = 7 * STEP_HZ;
/** Each pilot takes out this share of the formation's error in one leg. */
const ERROR_SHARE = 0.4;

interface Leg {
  endStep: number;
  seconds: number;
  yaw: number;
}

/** Both pilots get the same legs from the same seed. Each turns by 40 to 100% of what it can, and none strays far. */
function* legs(kind: VehicleKind, seed: number): Generator<Leg, never> {
  const random = seededRandom(seed);
  const speed = CRUISE_THROTTLE * TOP_SPEED_M_S[kind];
  let [x, z, yaw, endStep] = [0, 0, 0, 0];
  for (;;) {
    const seconds = 1 + random();
    const homeward = Math.sign(wrap(Math.atan2(-x, -z) - yaw));
    const side = Math.hypot(x, z) > ROAM_M ? homeward : Math.sign(random() - 0.5);
    const turn = side * (LEAST_STEER + (1 - LEAST_STEER) * random()) * TURN_RAD_S[kind] * seconds;
    x += Math.sin(yaw + turn / 2) * speed * seconds;
    z += Math.cos(yaw + turn / 2) * speed * seconds;
    yaw += turn;
    endStep += seconds * STEP_HZ;
    yield { endStep, seconds, yaw };
  }
}

export interface Wing {
  view: WorldView;
  kind: VehicleKind;
  seed: number;
  /** 1 for the one that keeps to the higher x, and -1 for the other. */
  side: number;
  startStep: number;
}

export function wingPilot(wing: Wing): () => Controls {
  const plan = legs(wing.kind, wing.seed);
  let endStep = 0;
  let held: Controls = NEUTRAL_CONTROLS;
  return () => {
    const step = wing.view.time.predictedStep - wing.startStep;
    if (step < 0) return NEUTRAL_CONTROLS;
    if (step < CLIMB_STEPS) return { ...NEUTRAL_CONTROLS, forward: CRUISE_THROTTLE, climb: 1 };
    if (step - CLIMB_STEPS < endStep) return held;
    const leg = plan.next().value;
    endStep = leg.endStep;
    held = decide(wing, leg);
    return held;
  };
}

function decide({ view, kind, side }: Wing, leg: Leg): Controls {
  const own = view.vehicles.get(view.me?.vehicle ?? 0);
  const other = [...view.vehicles.values()].find((vehicle) => vehicle !== own && vehicle.driver !== null);
  if (!own || !other) throw new Error('The formation has lost a vehicle.');
  const errorX = other.position[0] + side * SPACING_M - own.position[0];
  const errorZ = other.position[2] - own.position[2];
  const yaw = own.rotation[1];
  const midYaw = yaw + wrap(leg.yaw - yaw) / 2;
  const sharePerM = ERROR_SHARE / (TOP_SPEED_M_S[kind] * leg.seconds);
  const ahead = (errorX * Math.sin(midYaw) + errorZ * Math.cos(midYaw)) * sharePerM;
  const leftward = (errorX * Math.cos(leg.yaw) - errorZ * Math.sin(leg.yaw)) * sharePerM;
  const right = -wrap(leg.yaw + leftward - yaw) / (TURN_RAD_S[kind] * leg.seconds);
  return { ...NEUTRAL_CONTROLS, forward: CRUISE_THROTTLE + ahead, right };
}

function wrap(angle: number): number {
  return Math.atan2(Math.sin(angle), Math.cos(angle));
}
