/** Where someone in a vehicle is put down when their world stops under them. Vehicles are never stored. */
import type { Vec3 } from '../math/vector.ts';
import { dismount } from '../movement/dismount.ts';
import { roundPosition, STEP_SECONDS } from '../movement/grids.ts';
import { isFloor, terrainAt } from '../movement/ground.ts';
import { isStanding } from '../movement/walker.ts';
import { CHARACTER, type Collision, type SolidVehicle } from '../physics/collision.ts';
import type { Spawn } from '../protocol/world-object.ts';
import { halfExtentM, heightAt, SEA_LEVEL_M } from '../terrain/terrain.ts';

/** A pilot is not left on anything higher than this, from which the only way down could be a fatal one. */
const HIGHEST_PERCH_M = 10;
const DRY_M = 0.5;
const CLEARANCE_M = 0.02;

/** Beside the vehicle, or straight below it. Null over water, a cliff, a tower or the world's edge. */
function safeGround(vehicle: SolidVehicle, collision: Collision): Spawn | null {
  const walker = dismount(vehicle, 'driver', collision, 0);
  const position = isStanding(walker) ? walker.position : floorBelow(walker.position, collision);
  return position && position[1] >= SEA_LEVEL_M ? { position, yaw: walker.yaw } : null;
}

/** A guess that costs next to nothing. */
function isOverLand({ position }: SolidVehicle, { terrain }: Collision): boolean {
  const { y, normal } = terrainAt(terrain, position[0], position[2]);
  return y > SEA_LEVEL_M + DRY_M && isFloor(normal);
}

function floorBelow([x, y, z]: Readonly<Vec3>, collision: Collision): Vec3 | null {
  const { terrain } = collision;
  if (Math.max(Math.abs(x), Math.abs(z)) >= halfExtentM(terrain)) return null;
  const { radiusM } = CHARACTER;
  const terrainY = heightAt(terrain, x, z);
  const share = collision.sweepBall([x, y + radiusM, z], [x, terrainY, z], radiusM);
  const feetY = y - share * (y + radiusM - terrainY) + CLEARANCE_M;
  if (feetY - terrainY > HIGHEST_PERCH_M) return null;
  const { position, footing, embedded } = collision.moveCharacter({
    position: [x, feetY, z],
    velocity: [0, -CLEARANCE_M / STEP_SECONDS, 0],
    seconds: STEP_SECONDS,
    hugGround: true,
    climbSteps: false,
  });
  return footing === 'ground' && !embedded ? roundPosition(position) : null;
}

/** Finding safe ground takes a millisecond, so it is done only when a player is saved. */
export class Refuges<Person> {
  private readonly collision: Collision;
  private readonly vehicleOf: (person: Person) => SolidVehicle | undefined;
  private readonly lastOverLand = new Map<Person, SolidVehicle>();

  constructor(collision: Collision, vehicleOf: (person: Person) => SolidVehicle | undefined) {
    this.collision = collision;
    this.vehicleOf = vehicleOf;
  }

  /** Call now and then while they are seated. */
  follow(person: Person): void {
    const vehicle = this.vehicleOf(person);
    if (vehicle && isOverLand(vehicle, this.collision)) this.lastOverLand.set(person, vehicle);
  }

  /** Where their vehicle is, or else where it was last over land. Null if they have stood since. */
  find(person: Person): Spawn | null {
    const under = (vehicle?: SolidVehicle) => (vehicle ? safeGround(vehicle, this.collision) : null);
    return under(this.vehicleOf(person)) ?? under(this.lastOverLand.get(person));
  }

  forget(person: Person): void {
    this.lastOverLand.delete(person);
  }
}
