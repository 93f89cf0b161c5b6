import type { RemoteEntity, RoomClient, Step } from '@wingyard/net';
import { AXES, type Vec3 } from '../math/vector.ts';
import { getOut, type PlayerInput, type PlayerState, stepPlayer } from '../movement/player.ts';
import { VEHICLE_KINDS, type VehicleKind } from '../movement/vehicle-kinds.ts';
import type { VehicleState } from '../movement/vehicle-state.ts';
import type { Surroundings } from '../movement/walker.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import type { SeenVehicle } from '../protocol/vehicle-fields.ts';
import { relayedState } from '../protocol/vehicle-relay.ts';
import type { OutcomeCounts } from './outcome-counts.ts';
import { Present } from './present.ts';
import { stepMet } from './present-forecasts.ts';
import type { SceneryReplica } from './scenery-replica.ts';
import { STRAND, VehicleFigure } from './vehicle-figure.ts';

/** The vehicles in a client's view: a figure to draw for each, and a body for prediction to collide with. */
export class Traffic {
  readonly figures = new Map<number, VehicleFigure>();
  readonly outcomes: OutcomeCounts;
  private readonly client: RoomClient<Sandbox>;
  private readonly scenery: SceneryReplica;
  private readonly predicts: boolean;
  private readonly present: Present;
  private readonly viewer = { position: [0, 0, 0] as Readonly<Vec3>, driven: 0 };

  constructor(client: RoomClient<Sandbox>, scenery: SceneryReplica, predicts: boolean) {
    this.client = client;
    this.scenery = scenery;
    this.predicts = predicts;
    this.present = new Present(client);
    this.outcomes = this.present.outcomes;
    client.on('exit', ({ kind, entity }) => {
      if (kind === 'car' || kind === 'plane') this.figures.delete(entity.id);
    });
  }

  /** Runs one of the player's own steps, among the vehicles as they are forecast for that step. */
  stepPlayer(state: PlayerState, input: PlayerInput, { number: step }: Step, surroundings: Surroundings): PlayerState {
    const { collision } = surroundings;
    const { forecasts } = this.present;
    forecasts.renew(collision);
    forecasts.prepare(collision, step, this.client.playerId ?? 0);
    const next = stepPlayer(state, input, surroundings);
    forecasts.noteOwn(step, next.vehicle);
    if (state.seat !== 'passenger' || !input.exit) return next;
    // The authority decides this, but its answer would put them a round trip behind the vehicle that they see.
    const left = this.riddenIn(step);
    this.putBackIfFrozen(this.body);
    return left ? getOut(next, { ...left, fate: 'sound' }, collision) : next;
  }

  draw(elapsedS: number): void {
    const collision = this.scenery.surroundings?.collision;
    if (collision && elapsedS > 0) this.present.advance(collision, this.locateViewer(), elapsedS);
    for (const kind of VEHICLE_KINDS) {
      for (const entity of this.client.entities[kind].values()) this.drawOne(entity, kind, elapsedS);
    }
  }

  private drawOne({ id, state: seen }: RemoteEntity<SeenVehicle>, kind: VehicleKind, elapsedS: number): void {
    const { clock, vehicles } = this.present;
    const { driven } = this;
    const present = vehicles.get(id);
    const figure = this.figures.get(id) ?? new VehicleFigure(id, kind);
    this.figures.set(id, figure);
    if (driven?.id === id) figure.follow(driven, STRAND.driven, elapsedS);
    else if (present) figure.follow(present.sample(clock.step ?? 0, clock.stopped), present.strand, elapsedS);
    else figure.follow(seen, STRAND.interpolated, elapsedS);
    // The seats are as the crowd filled them in, one frame ago.
    present?.seat(figure, this.client.playerId);
    for (const axis of AXES) figure.interpolatedPosition[axis] = seen.position[axis];
    figure.model = seen.model;
    figure.tint = seen.tint;
    figure.driver = null;
    figure.passenger = null;
  }

  private get driven(): VehicleState | null {
    const { seat, vehicle } = this.client.state;
    return this.predicts && seat === 'driver' ? vehicle : null;
  }

  /** The entity that shows where the player is, in the newest snapshot. */
  private get body(): number {
    return this.client.collections.roster.get(String(this.client.playerId))?.body ?? 0;
  }

  private locateViewer(): typeof this.viewer {
    const { viewer, body } = this;
    const { car, plane, walker } = this.client.entities;
    const entity = walker.get(body) ?? car.get(body) ?? plane.get(body);
    if (entity) viewer.position = entity.latest.position;
    viewer.driven = this.driven?.id ?? 0;
    return viewer;
  }

  /** A frozen vehicle waits ahead of where it really is. A passenger gets out beside the real one, so both cut at once. */
  private putBackIfFrozen(id: number): void {
    const { vehicles } = this.present;
    if (!vehicles.get(id)?.entity.latest.frozen) return;
    vehicles.delete(id);
    this.figures.get(id)?.cutToNext();
  }

  /** The passenger's vehicle, as the authority will most likely have it when their turn comes in `step`. */
  private riddenIn(step: number): VehicleState | null {
    const { body, client } = this;
    const present = this.present.vehicles.get(body);
    if (present) return present.forecast.trail.at(stepMet(step, client.playerId ?? 0, present.turn));
    for (const kind of VEHICLE_KINDS) {
      const entity = client.entities[kind].get(body);
      if (entity) return relayedState(body, kind, entity.latest);
    }
    return null;
  }
}
