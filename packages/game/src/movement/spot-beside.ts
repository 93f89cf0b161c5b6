/** Finds room for a walker next to a vehicle. */
import { lerp } from '../math/scalar.ts';
import { cos, sin } from '../math/trig.ts';
import { difference, dot, offset, type Vec3 } from '../math/vector.ts';
import { CHARACTER, type Collision, type SolidVehicle } from '../physics/collision.ts';
import { halfExtentM, heightAt } from '../terrain/terrain.ts';
import { findFreeSpot } from './free-spot.ts';
import { roundPosition } from './grids.ts';
import { groundBelow, isFloor } from './ground.ts';
import { boxesOf, cabinOf, centreOf, distanceToBox, type PlacedBox, radiusOf } from './vehicle-boxes.ts';

/** 1 is the left of the vehicle's heading, and -1 the right. */
export type Side = 1 | -1;

export interface Spot {
  position: Vec3;
  grounded: boolean;
}

/** From the heading toward the wanted side, in half turns: that side, the other, behind, the corners, ahead. */
const BEARINGS = [0.5, -0.5, 1, 0.75, -0.75, 0.25, -0.25, 0.9, -0.9, 0.1, -0.1, 0];
const MIN_GAP_M = 0.05;
/** Tried in turn, from the cabin to the walker's capsule. A wing overhead needs only the least. */
const GAPS_M = [0.3, MIN_GAP_M, 1.2];
const MAX_DETOUR_M = 3;
const STRIDE_M = 0.1;
const FOOT_GAP_M = 0.02;
/** Ground that is further below the cabin than the vehicle's own size and this is a drop. */
const MAX_DROP_M = 1;
const SIGHT_RADIUS_M = 0.05;
const CAPSULE_BALLS = 8;

/** The vehicle whose boxes a walker at `feet` touches. */
export function vehicleAt(collision: Collision, feet: Readonly<Vec3>): SolidVehicle | null {
  const near = collision.vehiclesNear(feet, CHARACTER.heightM);
  return near.find((vehicle) => gapM(feet, boxesOf(vehicle)) < 0) ?? null;
}

/** Beside the vehicle that ran into a walker. The nearest free place is ahead of it, where it would hit them again. */
export function spotOutOfTheWay(collision: Collision, vehicle: SolidVehicle, feet: Readonly<Vec3>): Vec3 | null {
  const leftward = dot(difference(feet, vehicle.position), [cos(vehicle.yaw), 0, -sin(vehicle.yaw)]);
  return new Search(collision, vehicle).beside(leftward >= 0 ? 1 : -1)?.position ?? null;
}

/** Null if the whole world is solid. The pose that the collision holds for the vehicle's id is ignored. */
export function spotBeside(collision: Collision, vehicle: SolidVehicle, side: Side): Spot | null {
  return new Search(collision, vehicle).beside(side);
}

/** How far the capsule is from the nearest box. */
function gapM([x, y, z]: Readonly<Vec3>, boxes: PlacedBox[]): number {
  const { radiusM, heightM } = CHARACTER;
  let nearestM = Number.POSITIVE_INFINITY;
  for (let ball = 0; ball <= CAPSULE_BALLS; ball++) {
    const centre: Vec3 = [x, y + FOOT_GAP_M + lerp(radiusM, heightM - radiusM, ball / CAPSULE_BALLS), z];
    for (const box of boxes) nearestM = Math.min(nearestM, distanceToBox(centre, box));
  }
  return nearestM - radiusM;
}

class Search {
  readonly #collision: Collision;
  readonly #vehicle: SolidVehicle;
  readonly #boxes: PlacedBox[];
  readonly #centre: Vec3;
  readonly #radiusM: number;

  constructor(collision: Collision, vehicle: SolidVehicle) {
    this.#collision = collision;
    this.#vehicle = vehicle;
    this.#boxes = boxesOf(vehicle);
    this.#centre = centreOf(vehicle);
    this.#radiusM = radiusOf(vehicle);
  }

  /** Ground within sight of the cabin is best. Then the air within sight, the roof, and last anywhere at all. */
  beside(side: Side): Spot | null {
    let inAir: Spot | null = null;
    for (const bearing of BEARINGS) {
      for (const wantedGapM of GAPS_M) {
        const spot = this.#along(this.#vehicle.yaw + side * bearing * Math.PI, wantedGapM);
        if (!this.#fits(spot.position) || !this.#isInSight(spot.position)) continue;
        if (spot.grounded) return spot;
        inAir ??= spot;
      }
    }
    const position =
      inAir?.position ?? this.#onRoof() ?? findFreeSpot(this.#collision, this.#centre, (at) => this.#fits(at));
    return position && { position, grounded: false };
  }

  /** The first place in that direction that is clear of the vehicle itself. */
  #along(yaw: number, wantedGapM: number): Spot {
    const { kind, scale } = this.#vehicle;
    const direction: Vec3 = [sin(yaw), 0, cos(yaw)];
    let distanceM = cabinOf(kind).halfSize[0] * scale + CHARACTER.radiusM + wantedGapM;
    for (;;) {
      const spot = this.#standAt(offset(this.#centre, direction, distanceM));
      const cabinShortM = wantedGapM - gapM(spot.position, this.#boxes.slice(0, 1));
      const shortM = Math.max(cabinShortM, MIN_GAP_M - gapM(spot.position, this.#boxes));
      // At the limit of positions, going further moves the spot no more.
      if (shortM < FOOT_GAP_M || distanceM > 2 * this.#radiusM + MAX_DETOUR_M) return spot;
      distanceM += Math.max(STRIDE_M, shortM);
    }
  }

  /** On the ground under `point` if that is near and level enough, or else in the air there. */
  #standAt(point: Vec3): Spot {
    const { terrain } = this.#collision;
    const depthM = this.#radiusM + MAX_DROP_M;
    const obstacles = this.#collision.obstaclesNear(point, depthM, this.#vehicle.id);
    const { y, normal } = groundBelow({ terrain, obstacles }, point, depthM);
    const grounded = isFloor(normal) && Math.abs(point[1] - y) <= depthM;
    // On a slope the round foot touches beside its lowest point.
    const standingY = y + CHARACTER.radiusM * (1 / normal[1] - 1) + FOOT_GAP_M;
    const hangingY = point[1] - cabinOf(this.#vehicle.kind).centre[1] * this.#vehicle.scale;
    return { position: roundPosition([point[0], grounded ? standingY : hangingY, point[2]]), grounded };
  }

  #onRoof(): Vec3 | null {
    let feet = this.#centre;
    while (gapM(feet, this.#boxes) < STRIDE_M) feet = offset(feet, [0, STRIDE_M, 0]);
    feet = roundPosition(feet);
    return this.#fits(feet) && this.#isInSight(feet) ? feet : null;
  }

  #fits(feet: Vec3): boolean {
    const { terrain } = this.#collision;
    const [x, y, z] = feet;
    if (Math.max(Math.abs(x), Math.abs(z)) > halfExtentM(terrain) || y < heightAt(terrain, x, z)) return false;
    return gapM(feet, this.#boxes) > FOOT_GAP_M && this.#collision.characterFits(feet, this.#vehicle.id);
  }

  /** Whether no wall stands between the cabin and the walker's waist. */
  #isInSight([x, y, z]: Vec3): boolean {
    return this.#collision.sweepBall(this.#centre, [x, y + CHARACTER.heightM / 2, z], SIGHT_RADIUS_M) === 1;
  }
}
