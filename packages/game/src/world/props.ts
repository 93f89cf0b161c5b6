/** The authority over a world's props: steps them, shows the ones that are away, and brings back the lost. */
import type { BodyState, Entity, EntityStateOf, Pose, Room } from '@wingyard/net';
import { alignment } from '../math/quaternion.ts';
import { distanceBetween } from '../math/vector.ts';
import { STEP_SECONDS } from '../movement/grids.ts';
import type { PlayerState } from '../movement/player.ts';
import { reachOf } from '../movement/vehicle.ts';
import type { VehicleState } from '../movement/vehicle-state.ts';
import type { Collision } from '../physics/collision.ts';
import type { Follower, PropBody, PropSimulation } from '../physics/prop-simulation.ts';
import { playerFollowers, vehicleFollowers } from '../props/followers.ts';
import { asleepAt, PROP_RANGE_M } from '../props/prop-rules.ts';
import { restingPropFields } from '../protocol/prop-fields.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import { halfExtentM, SEA_LEVEL_M } from '../terrain/terrain.ts';
import type { Fleet, Vehicle } from './fleet.ts';

/** A prop that falls asleep this near its placed pose is at home. The second is the cosine of half a degree. */
const HOME_M = 0.03;
const HOME_ALIGNMENT = 0.99996;
/** How far the top of a prop sinks below the sea, or below where it was placed under water, before it is lost. */
const SUNK_M = 0.25;
/** Over the ground, further than a walker can touch in a step. */
const WALKER_REACH_M = 1.5;
const RETURNS_A_STEP = 200;

type PropEntity = Entity<EntityStateOf<Sandbox, 'prop'>>;

export class Props {
  private readonly room: Room<Sandbox>;
  private readonly fleet: Fleet;
  private readonly simulation: PropSimulation;
  private readonly edgeM: number;
  private readonly entities = new Map<string, PropEntity>();
  /** The props that are not at home, by id. */
  private readonly away = new Map<string, PropBody>();
  /** Those that were let fall on their last return, and have not been pushed since. */
  private readonly dropped = new WeakSet<PropBody>();
  private readonly lastStates = new WeakMap<Vehicle, VehicleState>();
  /** What a reset has yet to send home. */
  private returning: string[] = [];
  private followers: Follower[] = [];

  constructor(room: Room<Sandbox>, collision: Collision, fleet: Fleet, maxAwake: number) {
    this.room = room;
    this.fleet = fleet;
    this.simulation = collision.props;
    this.simulation.maxAwake = maxAwake;
    this.simulation.wakeOnEdits();
    this.edgeM = Math.min(halfExtentM(collision.terrain), PROP_RANGE_M);
  }

  /** Call with each step of a player, which a frozen one does not have. */
  follow(before: Readonly<PlayerState>, after: Readonly<PlayerState>): void {
    const { simulation } = this;
    if (simulation.count === 0) return;
    // Most players are far from any prop.
    if (before.vehicle && before.seat && this.isClearOf(before.vehicle)) return;
    if (!before.seat && simulation.isClear(before.walker.position, WALKER_REACH_M)) return;
    this.followers.push(...playerFollowers(before, after));
  }

  /** Call after the players and the fleet have moved. */
  step(): void {
    const { simulation } = this;
    if (this.returning.length > 0) this.returnSome();
    for (const vehicle of this.fleet.vehicles.values()) this.followIfEmpty(vehicle);
    for (const prop of simulation.step(this.followers, STEP_SECONDS)) this.dropped.delete(prop);
    this.followers = [];
    for (const prop of simulation.awake) this.showAwake(prop);
    for (const id of this.entities.keys()) {
      const prop = this.away.get(id);
      if (prop && !simulation.awake.has(prop)) this.showAtRest(prop);
    }
  }

  /** Call when an object has been edited: if it is a prop, it is at home again. */
  forget(id: string): void {
    if (!this.away.delete(id)) return;
    this.removeEntity(id);
    this.room.collections.restingProps.delete(id);
  }

  /** Those awake go at once, or they would knock over the ones that are back. */
  reset(): void {
    this.simulation.cancelWaking();
    for (const prop of [...this.simulation.awake]) this.sendHome(prop);
    this.returning = [...this.away.keys()];
    this.returnSome();
  }

  private returnSome(): void {
    for (const id of this.returning.splice(-RETURNS_A_STEP)) {
      const prop = this.away.get(id);
      if (prop) this.sendHome(prop);
    }
  }

  private followIfEmpty(vehicle: Vehicle): void {
    const { state, seats } = vehicle;
    const last = this.lastStates.get(vehicle);
    if (last !== state) this.lastStates.set(vehicle, state);
    const before = last ?? state;
    const matters = before === state ? this.simulation.awake.size > 0 : this.simulation.count > 0;
    if (matters && !seats.driver && !this.isClearOf(before)) this.followers.push(...vehicleFollowers(before, state));
  }

  private isClearOf(vehicle: VehicleState): boolean {
    return this.simulation.isClear(vehicle.position, 2 * reachOf(vehicle));
  }

  private showAwake(prop: PropBody): void {
    const { sleeping: _, ...state } = prop.read();
    if (this.isLost(prop, state)) {
      this.bringBack(prop);
      return;
    }
    const entity = this.entities.get(prop.id) ?? this.room.spawn('prop', { object: prop.id });
    Object.assign(entity.state, state);
    this.entities.set(prop.id, entity);
    this.away.set(prop.id, prop);
  }

  /** The body takes the pose that the wire carries, so that everyone starts the next push from the same one. */
  private showAtRest(prop: PropBody): void {
    const state = prop.read();
    if (isAtHome(state, prop.home)) {
      this.sendHome(prop);
      return;
    }
    const position = restingPropFields.position.round(state.position);
    const rotation = restingPropFields.rotation.round(state.rotation);
    prop.write(asleepAt({ position, rotation }));
    this.room.collections.restingProps.set(prop.id, { position, rotation });
    this.removeEntity(prop.id);
  }

  /** Written so that a position that is not a number is lost too. */
  private isLost({ home, radiusM }: PropBody, { position: [x, y, z] }: Pose): boolean {
    const floorY = Math.min(SEA_LEVEL_M, home.position[1]) - radiusM - SUNK_M;
    return !(Math.abs(x) <= this.edgeM && Math.abs(z) <= this.edgeM && y >= floorY && y < PROP_RANGE_M);
  }

  /** If the props that it stood on have gone, it falls. But only once, in case that is how it got lost. */
  private bringBack(prop: PropBody): void {
    this.sendHome(prop);
    if (this.dropped.has(prop)) return;
    for (const other of this.away.values()) {
      const isBelow = other.home.position[1] < prop.home.position[1] - HOME_M;
      if (!isBelow || distanceBetween(other.home.position, prop.home.position) > other.radiusM + prop.radiusM) continue;
      this.dropped.add(prop);
      this.simulation.wakeSoon(prop);
      return;
    }
  }

  private sendHome(prop: PropBody): void {
    this.simulation.sendHome(prop);
    this.forget(prop.id);
  }

  private removeEntity(id: string): void {
    this.entities.get(id)?.remove();
    this.entities.delete(id);
  }
}

function isAtHome({ position, rotation }: BodyState, home: Readonly<Pose>): boolean {
  const isAligned = Math.abs(alignment(rotation, home.rotation)) >= HOME_ALIGNMENT;
  return isAligned && distanceBetween(position, home.position) <= HOME_M;
}
