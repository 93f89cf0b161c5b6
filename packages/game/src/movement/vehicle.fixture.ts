import { length2 } from '../math/scalar.ts';
import type { Vec3 } from '../math/vector.ts';
import type { Collision, Physics } from '../physics/collision.ts';
import type { WorldObject } from '../protocol/world-object.ts';
import { flatTerrain, heightAt, type Terrain } from '../terrain/terrain.ts';
import { type Controls, NEUTRAL_CONTROLS } from './controls.ts';
import { STEP_HZ } from './grids.ts';
import { stepVehicle } from './vehicle.ts';
import type { VehicleKind } from './vehicle-kinds.ts';
import { spawnVehicle, type VehicleState } from './vehicle-state.ts';

/** Level ground about 4 km across. */
export const PLAIN = flatTerrain({ cellM: 60 });

export interface RideOptions {
  terrain?: Terrain;
  objects?: WorldObject[];
  scale?: number;
  /** By default on the ground at the origin. */
  start?: Vec3;
  yaw?: number;
  /** Laid over the fresh vehicle's state. */
  state?: Partial<VehicleState>;
}

/** One vehicle in a small world, stepped by hand. As on the authority, the collision holds its latest pose. */
export class Ride {
  readonly collision: Collision;
  vehicle: VehicleState;

  constructor(physics: Physics, kind: VehicleKind, options: RideOptions) {
    const { terrain = PLAIN, objects = [], scale = 1, yaw = 0, start, state } = options;
    this.collision = physics.createCollision(terrain);
    for (const [body, object] of objects.entries()) this.collision.setObject(body, object);
    const position = start ?? [0, heightAt(terrain, 0, 0), 0];
    this.vehicle = { ...spawnVehicle({ id: 1, kind, scale, position, yaw }), ...state };
  }

  step(controls: Partial<Controls> | null = {}): VehicleState {
    this.vehicle = stepVehicle(this.vehicle, controls && { ...NEUTRAL_CONTROLS, ...controls }, this.collision);
    this.collision.setVehicle(this.vehicle.id, this.vehicle);
    return this.vehicle;
  }

  /** Returns the state after each step. */
  hold(seconds: number, controls: Partial<Controls> | null = {}): VehicleState[] {
    return Array.from({ length: Math.round(seconds * STEP_HZ) }, () => this.step(controls));
  }

  holdUntil(done: (vehicle: VehicleState) => boolean, controls: Partial<Controls> | null = {}): VehicleState[] {
    const states = [this.step(controls)];
    while (!done(this.vehicle)) {
      if (states.length > 60 * STEP_HZ)
        throw new Error(`Still waiting after a minute: ${JSON.stringify(this.vehicle)}`);
      states.push(this.step(controls));
    }
    return states;
  }
}

/** Opens rides one at a time, as a heap holds few. */
export function rideMaker(physics: Physics): (kind: VehicleKind, options?: RideOptions) => Ride {
  let last: Ride | undefined;
  return (kind, options = {}) => {
    last?.collision.dispose();
    last = new Ride(physics, kind, options);
    return last;
  };
}

export function groundSpeed({ velocity }: VehicleState): number {
  return length2(velocity[0], velocity[2]);
}

/** From each value to the next. */
export function changes(values: number[]): number[] {
  return values.slice(1).map((value, index) => value - (values[index] as number));
}

export function largest(values: number[]): number {
  return values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
}
