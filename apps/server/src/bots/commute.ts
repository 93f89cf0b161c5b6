// What a load-test bot with a taste for vehicles does: runs to a free one, and drives or flies it until it is lost.
import {
  type Autopilot,
  type Controls,
  createDriver,
  createPilot,
  NEUTRAL_CONTROLS,
  STEP_HZ,
  type Terrain,
  type VehicleKind,
  type WorldView,
} from '@wingyard/game';
import { distance, groundPoint, heading, type Point } from './steering.ts';
import type { Wanderer } from './wander.ts';

/** Within reach, yet not so near as to keep a pad from making the next vehicle. */
const BOARD_FROM_M = 7;
const STUCK_WITHIN_M = 2;
const CHECK_EVERY_STEPS = 2 * STEP_HZ;

interface Commute {
  kind: VehicleKind;
  seed: number;
  terrain: Terrain;
  /** What it does while no vehicle is free, or the way is blocked. */
  wander: Wanderer;
}

export function createCommuter(view: WorldView, { kind, seed, terrain, wander }: Commute): Wanderer {
  let autopilot: Autopilot | undefined;
  let steps = 0;
  let checkpoint: Point | null = null;
  let isBlocked = false;
  let isAsking = false;

  function ask(vehicleId: number): void {
    if (isAsking) return;
    isAsking = true;
    void view.board(vehicleId).then(() => {
      isAsking = false;
    });
  }

  function approach(at: Point): Controls {
    if (++steps % CHECK_EVERY_STEPS === 0) {
      isBlocked = !isBlocked && checkpoint !== null && distance(checkpoint, at) < STUCK_WITHIN_M;
      checkpoint = at;
    }
    const free = [...view.vehicles.values()].filter((vehicle) => vehicle.kind === kind && vehicle.driver === null);
    const away = free.map(({ id, position }) => ({ id, place: groundPoint(position) }));
    const [nearest] = away.sort((first, second) => distance(at, first.place) - distance(at, second.place));
    if (!nearest || isBlocked) return wander(at);
    if (distance(at, nearest.place) > BOARD_FROM_M) {
      return { ...NEUTRAL_CONTROLS, forward: 1, run: true, look: heading(at, nearest.place) };
    }
    ask(nearest.id);
    return NEUTRAL_CONTROLS;
  }

  return (at) => {
    const vehicle = view.vehicles.get(view.me?.vehicle ?? 0);
    if (!vehicle) return approach(at);
    if (vehicle.driver === view.me?.id) {
      autopilot ??= (kind === 'car' ? createDriver : createPilot)(seed, terrain, view.objects.values());
      return autopilot({ ...vehicle, yaw: vehicle.rotation[1] });
    }
    if (view.canTakeWheel) ask(vehicle.id);
    // One that lost the race for the wheel gets out again, and waits for the next vehicle.
    return { ...NEUTRAL_CONTROLS, exit: !view.canTakeWheel };
  };
}
