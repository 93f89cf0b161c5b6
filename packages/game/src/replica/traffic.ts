import type { RoomClient } from '@wingyard/net';
import { VEHICLE_KINDS } from '../movement/vehicle-kinds.ts';
import type { Collision } from '../physics/collision.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import { VehicleFigure } from './vehicle-figure.ts';

/** The vehicles in a client's view: a figure to draw for each, and a body for prediction to collide with. */
export class Traffic {
  readonly figures = new Map<number, VehicleFigure>();
  private readonly client: RoomClient<Sandbox>;
  private readonly predicts: boolean;
  /** Where bodies were last placed, and how much had arrived by then. */
  private placed = { collision: null as Collision | null, bytesIn: 0, ids: new Set<number>() };

  constructor(client: RoomClient<Sandbox>, predicts: boolean) {
    this.client = client;
    this.predicts = predicts;
    client.on('exit', ({ kind, entity }) => {
      if (kind !== 'walker') this.figures.delete(entity.id);
    });
  }

  draw(elapsedS: number): void {
    const { entities, state } = this.client;
    const driven = this.predicts && state.seat === 'driver' ? state.vehicle : null;
    for (const kind of VEHICLE_KINDS) {
      for (const { id, state: seen } of entities[kind].values()) {
        const figure = this.figures.get(id) ?? new VehicleFigure(id, kind);
        this.figures.set(id, figure);
        figure.follow(driven?.id === id ? driven : seen, elapsedS);
        figure.model = seen.model;
        figure.tint = seen.tint;
        figure.driver = null;
        figure.passenger = null;
      }
    }
  }

  /** Puts each body where the newest snapshot has it, which for a parked vehicle is just where the authority does. */
  placeBodies(collision: Collision): void {
    const { entities, stats } = this.client;
    if (collision === this.placed.collision && stats.bytesIn === this.placed.bytesIn) return;
    const ids = new Set<number>();
    for (const kind of VEHICLE_KINDS) {
      for (const { id, latest } of entities[kind].values()) {
        if (latest.frozen) continue;
        ids.add(id);
        collision.setVehicle(id, { ...latest, position: [...latest.position], kind });
      }
    }
    for (const id of this.placed.ids) if (!ids.has(id)) collision.removeVehicle(id);
    this.placed = { collision, bytesIn: stats.bytesIn, ids };
  }
}
