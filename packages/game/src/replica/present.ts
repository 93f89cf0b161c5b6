import type { RemoteEntity, RoomClient } from '@wingyard/net';
import { distanceBetween, type Vec3 } from '../math/vector.ts';
import { VEHICLE_KINDS, type VehicleKind } from '../movement/vehicle-kinds.ts';
import type { Collision } from '../physics/collision.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import type { SeenVehicle } from '../protocol/vehicle-fields.ts';
import { isAtRest, relayedState } from '../protocol/vehicle-relay.ts';
import { noOutcomes } from './outcome-counts.ts';
import { PresentClock } from './present-clock.ts';
import { Forecasts } from './present-forecasts.ts';
import { PresentVehicle } from './present-vehicle.ts';

/** The nearest so many are simulated, besides any that are frozen. */
export const MAX_PRESENT_VEHICLES = 6;
/** A vehicle takes the place of one that is simulated only if it is this much nearer. */
const TAKE_OVER_M = 10;
/** For each vehicle. After a longer frame it is snapped, like the player's own prediction. */
const MAX_STEPS_PER_FRAME = 16;
/** A vehicle that has come to rest is interpolated again once the two agree this well, or after this long. */
const SETTLED_M = 0.05;
const MAX_REST_S = 5;

type Seen = RemoteEntity<SeenVehicle>;

export interface Viewer {
  readonly position: Readonly<Vec3>;
  /** The id of the vehicle that they drive, or 0. */
  readonly driven: number;
}

/** Chooses the vehicles that are drawn in the present, and runs them to the player's own predicted step. */
export class Present {
  readonly vehicles = new Map<number, PresentVehicle>();
  readonly outcomes = noOutcomes();
  readonly clock = new PresentClock();
  readonly forecasts: Forecasts;
  private readonly client: RoomClient<Sandbox>;

  constructor(client: RoomClient<Sandbox>) {
    this.client = client;
    this.forecasts = new Forecasts(client, this.vehicles);
    client.on('exit', ({ entity }) => this.vehicles.delete(entity.id));
  }

  /** Call once a frame. */
  advance(collision: Collision, viewer: Viewer, elapsedS: number): void {
    const { clock, forecasts } = this;
    const { time } = this.client;
    clock.read(time, elapsedS);
    if (clock.step !== null && !clock.stopped) {
      const step = Math.floor(clock.step) + 1;
      this.dismiss(viewer, elapsedS);
      forecasts.renew(collision);
      this.admit(collision, viewer, step);
      for (const vehicle of this.vehicles.values()) this.runTo(vehicle, step, collision, time.sinceSnapshotMs);
    }
    forecasts.endFrame();
  }

  private runTo(vehicle: PresentVehicle, last: number, collision: Collision, sinceSnapshotMs: number): void {
    if (vehicle.isWaiting) {
      vehicle.waitUntil(last);
      return;
    }
    const skips = this.clock.jumped || last - vehicle.step > MAX_STEPS_PER_FRAME;
    for (let step = skips ? last : vehicle.step + 1; step <= last; step++) {
      this.forecasts.prepare(collision, step, vehicle.turn);
      this.outcomes[vehicle.run(step, { collision, sinceSnapshotMs }, skips)]++;
    }
  }

  private dismiss(viewer: Viewer, elapsedS: number): void {
    for (const [id, vehicle] of this.vehicles) {
      const { entity } = vehicle;
      vehicle.restedS = this.isMoving(entity) ? 0 : vehicle.restedS + elapsedS;
      const isSettled = vehicle.restedS > 0 && distanceBetween(vehicle.position, entity.state.position) < SETTLED_M;
      if (id === viewer.driven || !entity.isNear || isSettled || vehicle.restedS > MAX_REST_S) this.vehicles.delete(id);
    }
  }

  /** One in each frame, since it begins with a forecast. */
  private admit(collision: Collision, viewer: Viewer, step: number): void {
    let nearest: Seen | null = null;
    let nearestKind: VehicleKind = 'car';
    let nearestM = Number.POSITIVE_INFINITY;
    for (const kind of VEHICLE_KINDS) {
      for (const entity of this.client.entities[kind].values()) {
        const distanceM = this.isCandidate(entity, viewer) ? distanceFrom(viewer, entity) : nearestM;
        if (distanceM >= nearestM) continue;
        nearest = entity;
        nearestKind = kind;
        nearestM = distanceM;
      }
    }
    const hasRoom = this.makeRoom(viewer, nearestM);
    if (nearest && hasRoom) this.add(collision, nearest, nearestKind, step);
  }

  private isCandidate(entity: Seen, viewer: Viewer): boolean {
    if (!entity.isNear || entity.latest.frozen || entity.id === viewer.driven) return false;
    return this.isMoving(entity) && !this.vehicles.has(entity.id);
  }

  private isMoving({ id, latest }: Seen): boolean {
    return !isAtRest(latest) || this.forecasts.isOwn(id);
  }

  /** Drops the furthest if there are too many, or if that is well beyond a newcomer at `newcomerM`. */
  private makeRoom(viewer: Viewer, newcomerM: number): boolean {
    let running = 0;
    let furthestId = 0;
    let furthestM = -1;
    for (const { entity, isRidden } of this.vehicles.values()) {
      if (entity.latest.frozen) continue;
      running++;
      const distanceM = isRidden ? 0 : distanceFrom(viewer, entity);
      if (distanceM <= furthestM) continue;
      furthestId = entity.id;
      furthestM = distanceM;
    }
    const givesWay = running === MAX_PRESENT_VEHICLES && furthestM > newcomerM + TAKE_OVER_M;
    if (givesWay || running > MAX_PRESENT_VEHICLES) this.vehicles.delete(furthestId);
    return givesWay || running < MAX_PRESENT_VEHICLES;
  }

  /** One that is still drawn at rest pulls away from there. Any other starts on its forecast. */
  private add(collision: Collision, entity: Seen, kind: VehicleKind, step: number): void {
    const forecast = this.forecasts.begin(entity, kind);
    this.forecasts.runTo(collision, { forecast, turn: Number.POSITIVE_INFINITY }, step - 1);
    const pullsAway = isAtRest(entity.state) && !this.forecasts.isOwn(entity.id);
    const start = pullsAway ? relayedState(entity.id, kind, entity.state) : forecast.trail.at(step - 1);
    this.vehicles.set(entity.id, new PresentVehicle(entity, forecast, start, step - 1));
  }
}

/** As the newest snapshot has both. */
function distanceFrom(viewer: Viewer, { latest }: Seen): number {
  return distanceBetween(viewer.position, latest.position);
}
