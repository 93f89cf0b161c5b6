import type { RemoteEntity, RoomClient } from '@wingyard/net';
import { wrapAngle } from '../math/trig.ts';
import { distanceBetween } from '../math/vector.ts';
import { stepVehicle } from '../movement/vehicle.ts';
import type { VehicleKind } from '../movement/vehicle-kinds.ts';
import type { VehicleState } from '../movement/vehicle-state.ts';
import type { Collision } from '../physics/collision.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import type { SeenVehicle } from '../protocol/vehicle-fields.ts';
import { isAtRest, relayedControls, relayedState } from '../protocol/vehicle-relay.ts';
import { MAX_TRAIL_STEPS, Trail } from './present-trail.ts';
import type { Forecast, PresentVehicle } from './present-vehicle.ts';
import { TrafficBodies } from './traffic-bodies.ts';

/** Each costs a round trip of steps. The other forecasts run on from an older snapshot, until their turn comes. */
const RENEWALS_PER_FRAME = 2;
/** A forecast that foretold a snapshot to within these, which is little more than its rounding, is not run again. */
const FORETOLD = Object.freeze({ metres: 0.05, metresPerS: 0.5, radians: 0.02 });
const RELAYED_CONTROLS = ['forward', 'right', 'run', 'handbrake', 'climb'] as const;

/**
 * Where the authority will most likely have each present vehicle in each step: its newest snapshot, run on through its
 * step function. They advance together with the player's own prediction, and each collides with the others.
 */
export class Forecasts {
  private readonly client: RoomClient<Sandbox>;
  private readonly vehicles: ReadonlyMap<number, PresentVehicle>;
  private readonly bodies: TrafficBodies;
  /** The vehicle that the player drives or last drove, as predicted. */
  private own: Trail | null = null;
  private renewalsLeft = RENEWALS_PER_FRAME;

  constructor(client: RoomClient<Sandbox>, vehicles: ReadonlyMap<number, PresentVehicle>) {
    this.client = client;
    this.vehicles = vehicles;
    this.bodies = new TrafficBodies(client);
    client.on('exit', ({ entity }) => {
      if (this.own?.newest.id === entity.id) this.own = null;
    });
  }

  endFrame(): void {
    this.renewalsLeft = RENEWALS_PER_FRAME;
  }

  /** Call after each of the player's steps, replays included. */
  noteOwn(step: number, vehicle: VehicleState | null): void {
    const followsOn = this.own?.rewindTo(step - 1);
    if (!vehicle) return;
    if (followsOn && this.own?.newest.id === vehicle.id) this.own.add(vehicle);
    else this.own = new Trail(step, vehicle);
  }

  /** Whether the player drove it until after the newest snapshot, and so knows better than that. */
  isOwn(id: number): boolean {
    return this.own?.newest.id === id && this.own.last > this.client.time.snapshotStep;
  }

  begin({ id, latest }: RemoteEntity<SeenVehicle>, kind: VehicleKind): Forecast {
    const { snapshotStep } = this.client.time;
    if (this.own && this.isOwn(id)) {
      const trail = new Trail(this.own.last, this.own.newest);
      return { trail, controls: null, isAtRest: false, isFrozen: false, snapshotStep };
    }
    const trail = new Trail(snapshotStep, relayedState(id, kind, latest));
    const isFrozen = latest.frozen;
    return { trail, controls: relayedControls(latest), isAtRest: isFrozen || isAtRest(latest), isFrozen, snapshotStep };
  }

  /** Takes in the newest snapshot. Call before `prepare`. */
  renew(collision: Collision): void {
    this.bodies.placeAsSent(collision);
    if (this.vehicles.size === 0) return;
    const { snapshotStep } = this.client.time;
    // As after a hidden tab. Running such a forecast on would cost more than a new one, and end in the wrong place.
    for (const vehicle of this.vehicles.values()) {
      if (vehicle.forecast.trail.last < snapshotStep) vehicle.forecast = this.begin(vehicle.entity, vehicle.kind);
    }
    while (this.renewalsLeft > 0) {
      const stalest = this.stalest(snapshotStep);
      if (!stalest) return;
      const fresh = this.begin(stalest.entity, stalest.kind);
      if (foretold(stalest.forecast, fresh)) {
        stalest.forecast.trail.startAt(fresh.trail.first);
        stalest.forecast.snapshotStep = snapshotStep;
      } else {
        stalest.forecast = fresh;
        if (!fresh.isAtRest) this.renewalsLeft--;
      }
    }
  }

  /** Runs the forecasts as far as is needed, and puts each body where the mover with this `turn` meets it in `step`. */
  prepare(collision: Collision, step: number, turn: number): void {
    if (this.vehicles.size === 0 && !this.own) return;
    let first = step;
    for (const { forecast } of this.vehicles.values()) {
      if (canRun(forecast)) first = Math.min(first, forecast.trail.last + 1);
    }
    const last = Math.min(step, first + MAX_TRAIL_STEPS);
    for (let next = first; next <= last; next++) {
      for (const vehicle of this.vehicles.values()) {
        if (next < step || vehicle.turn < turn) this.runTo(collision, vehicle, next);
      }
    }
    this.placeBodies(step, turn);
  }

  /** Runs one forecast alone. */
  runTo(collision: Collision, { forecast, turn }: Pick<PresentVehicle, 'forecast' | 'turn'>, step: number): void {
    const { trail, controls } = forecast;
    while (trail.last < step && canRun(forecast)) {
      this.placeBodies(trail.last + 1, turn);
      trail.add(stepVehicle(trail.newest, controls, collision));
    }
  }

  private placeBodies(step: number, turn: number): void {
    const { own, bodies, vehicles, client } = this;
    for (const vehicle of vehicles.values()) bodies.move(vehicle.forecast.trail.at(stepMet(step, turn, vehicle.turn)));
    if (!own || vehicles.has(own.newest.id) || !this.isOwn(own.newest.id)) return;
    bodies.move(own.at(stepMet(step, turn, client.playerId ?? 0)));
  }

  private stalest(snapshotStep: number): PresentVehicle | null {
    let stalest: PresentVehicle | null = null;
    for (const vehicle of this.vehicles.values()) {
      if (vehicle.forecast.snapshotStep < (stalest?.forecast.snapshotStep ?? snapshotStep)) stalest = vehicle;
    }
    return stalest;
  }
}

/** A mover meets those whose turn is earlier after their move in this step, and the rest before it. */
export function stepMet(step: number, turn: number, othersTurn: number): number {
  return othersTurn < turn ? step : step - 1;
}

function foretold(old: Forecast, fresh: Forecast): boolean {
  if (old.isAtRest || fresh.isAtRest || !old.trail.holds(fresh.trail.first)) return false;
  const guess = old.trail.at(fresh.trail.first);
  const news = fresh.trail.newest;
  return (
    RELAYED_CONTROLS.every((key) => old.controls?.[key] === fresh.controls?.[key]) &&
    guess.teleports === news.teleports &&
    distanceBetween(guess.position, news.position) < FORETOLD.metres &&
    distanceBetween(guess.velocity, news.velocity) < FORETOLD.metresPerS &&
    Math.abs(wrapAngle(guess.yaw - news.yaw)) < FORETOLD.radians
  );
}

function canRun({ trail, isAtRest }: Forecast): boolean {
  return !isAtRest && trail.last - trail.first < MAX_TRAIL_STEPS;
}
