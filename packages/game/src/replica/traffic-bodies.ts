import type { RoomClient } from '@wingyard/net';
import { VEHICLE_KINDS } from '../movement/vehicle-kinds.ts';
import type { VehicleState } from '../movement/vehicle-state.ts';
import type { Collision } from '../physics/collision.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import { roundedPose } from '../protocol/vehicle-relay.ts';

/** The vehicles' bodies in a client's collision. */
export class TrafficBodies {
  private readonly client: RoomClient<Sandbox>;
  /** Where bodies were last placed, and how much had arrived by then. */
  private placed = { collision: null as Collision | null, bytesIn: 0, ids: new Set<number>() };
  /** Those that have been moved on since, and to what. */
  private readonly moved = new Map<number, VehicleState>();

  constructor(client: RoomClient<Sandbox>) {
    this.client = client;
  }

  /** After each snapshot, puts every body where that has it. For a parked vehicle, the authority has just the same. */
  placeAsSent(collision: Collision): void {
    const { entities, stats } = this.client;
    if (collision === this.placed.collision && stats.bytesIn === this.placed.bytesIn) return;
    const ids = new Set<number>();
    for (const kind of VEHICLE_KINDS) {
      for (const { id, latest } of entities[kind].values()) {
        if (latest.frozen) continue;
        ids.add(id);
        collision.setVehicle(id, { ...latest, kind });
      }
    }
    for (const id of this.placed.ids) if (!ids.has(id)) collision.removeVehicle(id);
    this.placed = { collision, bytesIn: stats.bytesIn, ids };
    this.moved.clear();
  }

  /** Moves a body on from its snapshot. One that is frozen or gone stays away. */
  move(state: VehicleState): void {
    if (!this.placed.ids.has(state.id) || this.moved.get(state.id) === state) return;
    this.placed.collision?.setVehicle(state.id, roundedPose(state));
    this.moved.set(state.id, state);
  }
}
