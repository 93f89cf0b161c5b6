import type { RoomClient } from '@wingyard/net';
import { VEHICLE_KINDS, type VehicleKind, type VehiclePose } from '../movement/vehicle-kinds.ts';
import type { VehicleState } from '../movement/vehicle-state.ts';
import type { Collision } from '../physics/collision.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import type { SeenVehicle } from '../protocol/vehicle-fields.ts';
import { roundedPose } from '../protocol/vehicle-relay.ts';

/** The vehicles' bodies in a client's collision. */
export class TrafficBodies {
  private readonly client: RoomClient<Sandbox>;
  private collision: Collision | null = null;
  /** The snapshot that bodies were last placed by. Null after a vehicle comes or goes: a new room's step may be any. */
  private snapshotStep: number | null = null;
  /** Each body's pose, as last set. */
  private readonly poses = new Map<number, VehiclePose>();
  /** Those that have been moved on since the snapshot, and to what. */
  private readonly moved = new Map<number, VehicleState>();

  constructor(client: RoomClient<Sandbox>) {
    this.client = client;
    client.on('enter', () => {
      this.snapshotStep = null;
    });
    client.on('exit', () => {
      this.snapshotStep = null;
    });
  }

  /** After each snapshot, puts every body where that has it. For a parked vehicle, the authority has just the same. */
  placeAsSent(collision: Collision): void {
    const { entities, time } = this.client;
    if (collision === this.collision && time.snapshotStep === this.snapshotStep) return;
    if (collision !== this.collision) this.poses.clear();
    this.collision = collision;
    if (this.snapshotStep === null) {
      for (const [id, { kind }] of this.poses) if (!entities[kind].has(id)) this.remove(id);
    }
    for (const kind of VEHICLE_KINDS) {
      for (const { id, latest } of entities[kind].values()) this.place(id, kind, latest);
    }
    this.snapshotStep = time.snapshotStep;
    this.moved.clear();
  }

  /** Moves a body on from its snapshot. One that is frozen or gone stays away. */
  move(state: VehicleState): void {
    if (!this.poses.has(state.id) || this.moved.get(state.id) === state) return;
    this.set(state.id, roundedPose(state));
    this.moved.set(state.id, state);
  }

  private place(id: number, kind: VehicleKind, seen: Readonly<SeenVehicle>): void {
    const pose = this.poses.get(id);
    if (seen.frozen) {
      this.remove(id);
    } else if (pose?.kind !== kind || !isAt(pose, seen)) {
      const { scale, position, pitch, yaw, roll, airborne } = seen;
      this.set(id, { kind, scale, position: [...position], pitch, yaw, roll, airborne });
    }
  }

  private set(id: number, pose: VehiclePose): void {
    this.collision?.setVehicle(id, pose);
    this.poses.set(id, pose);
  }

  private remove(id: number): void {
    if (this.poses.delete(id)) this.collision?.removeVehicle(id);
  }
}

function isAt(pose: VehiclePose, seen: Readonly<SeenVehicle>): boolean {
  return (
    pose.position[0] === seen.position[0] &&
    pose.position[1] === seen.position[1] &&
    pose.position[2] === seen.position[2] &&
    pose.pitch === seen.pitch &&
    pose.yaw === seen.yaw &&
    pose.roll === seen.roll &&
    pose.scale === seen.scale &&
    pose.airborne === seen.airborne
  );
}
