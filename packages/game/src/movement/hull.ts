/** Moves a vehicle's boxes through the world: along walls, over floors, and out of whatever they are in. */
import { length2, lerp } from '../math/scalar.ts';
import { cos, sin } from '../math/trig.ts';
import { difference, dot, length3, offset, scaled, type Vec3 } from '../math/vector.ts';
import type { Overlap, SolidVehicle, Touch } from '../physics/collision.ts';
import { STEP_SECONDS } from './grids.ts';
import { isFloor, riseOver, type Vicinity } from './ground.ts';
import { castHull, hullOverlaps, SKIN_M } from './hull-contacts.ts';
import { centreOf, rotationOf } from './vehicle-boxes.ts';
import type { VehicleState } from './vehicle-state.ts';

const MAX_SLIDES = 4;
const MAX_PUSHES = 6;
const NEGLIGIBLE_M = 0.0005;
/** A pose that is still deeper than this in something, after every push, does not fit. */
const JAMMED_M = SKIN_M / 2;
const BURIED_M = 0.06;
const MAX_CREEP_M_S = 2;
/** Two vehicles deeper than this in each other were put there, and drift apart sideways. */
const ENTANGLED_M = 0.2;
const UNTANGLE_STEP_M = 0.1;
const UNBURY_STEP_M = 0.2;
const STANDSTILL_M_S = 0.1;
const CEILING_LEVELNESS = -0.5;
/** Another vehicle may be moving too, so a touch takes only some of the closing speed in each step. */
const SHUNT_SHARE = 0.15;
const MIN_SHUNT_M_S = 1;

export interface Attitude {
  pitch: number;
  yaw: number;
  roll: number;
}

export interface HullMove {
  /** A rise on top of what the velocity brings. */
  liftM: number;
  attitude: Attitude;
  /** The point that stays put as the vehicle turns. */
  pivot: 'wheels' | 'centre';
}

/** What a move met. */
export interface Bumps {
  /** The highest speed into a surface, in metres a second. */
  impact: number;
  /** The normal of the last surface of each sort. */
  floor: Vec3 | null;
  wall: Vec3 | null;
}

/** Moves by one step of the velocity and takes the new attitude, each as far as there is room. */
export function moveHull(vehicle: VehicleState, move: HullMove, vicinity: Vicinity): Bumps {
  const bumps: Bumps = { impact: 0, floor: null, wall: null };
  const { position: start, velocity: wanted } = vehicle;
  const before: Attitude = { pitch: vehicle.pitch, yaw: vehicle.yaw, roll: vehicle.roll };
  slide(vehicle, move.liftM, vicinity, bumps);
  // Springs know nothing of the hull. At a standstill they would lever the vehicle up on it, to drop again and again.
  const standing = move.pivot === 'wheels' && length2(wanted[0], wanted[2]) < STANDSTILL_M_S;
  if (standing) pushOut(vehicle, vicinity, bumps);
  const { position, velocity } = vehicle;

  turn(vehicle, move);
  if (!(standing && isInFloor(vehicle, vicinity)) && pushOut(vehicle, vicinity, bumps)) return bumps;
  Object.assign(vehicle, before, { position, velocity, pitchRate: 0, yawRate: 0, rollRate: 0 });
  if (pushOut(vehicle, vicinity, bumps)) return bumps;
  squeeze(vehicle, start, wanted, vicinity);
  return { ...bumps, floor: [0, 1, 0] };
}

function slide(vehicle: VehicleState, liftM: number, vicinity: Vicinity, bumps: Bumps): void {
  let travel = offset([0, liftM, 0], vehicle.velocity, STEP_SECONDS);
  if (vicinity.nudge) travel = offset(travel, vicinity.nudge);
  for (let slides = 0; slides < MAX_SLIDES && length3(travel) > 0; slides++) {
    const hit = castHull(vehicle, travel, vicinity);
    vehicle.position = offset(vehicle.position, travel, hit?.fraction ?? 1);
    if (!hit) return;
    vehicle.position = offset(vehicle.position, wayOut(hit.normal), SKIN_M);
    travel = deflect(scaled(travel, 1 - hit.fraction), hit.normal);
    bump(vehicle, hit, bumps);
  }
}

function turn(vehicle: VehicleState, { attitude, pivot }: HullMove): void {
  const centre = pivot === 'centre' ? centreOf(vehicle) : null;
  vehicle.pitch = attitude.pitch;
  vehicle.yaw = attitude.yaw;
  vehicle.roll = attitude.roll;
  if (centre) vehicle.position = offset(vehicle.position, difference(centre, centreOf(vehicle)));
}

function isInFloor(vehicle: VehicleState, vicinity: Vicinity): boolean {
  const overlaps = hullOverlaps(vehicle, rotationOf(vehicle), vicinity);
  return overlaps.some(({ normal, depthM }) => isFloor(normal) && depthM > NEGLIGIBLE_M);
}

/** Returns whether the vehicle ends up clear of everything but vehicles that it is entangled with. */
function pushOut(vehicle: VehicleState, vicinity: Vicinity, bumps: Bumps): boolean {
  const rotation = rotationOf(vehicle);
  let overlaps = hullOverlaps(vehicle, rotation, vicinity);
  const tangle = overlaps.find((overlap) => overlap.vehicle && overlap.depthM > ENTANGLED_M)?.vehicle;
  if (tangle) {
    vehicle.position = offset(vehicle.position, awayFrom(vehicle, tangle), UNTANGLE_STEP_M);
    overlaps = hullOverlaps(vehicle, rotation, vicinity);
  }
  for (let pushes = 0; ; pushes++) {
    const worst = deepest(tangle ? overlaps.filter((overlap) => !overlap.vehicle) : overlaps);
    if (!worst || worst.depthM < NEGLIGIBLE_M) return true;
    if (pushes === MAX_PUSHES) return worst.depthM < JAMMED_M;
    vehicle.position = offset(vehicle.position, wayOut(worst.normal), worst.depthM);
    bump(vehicle, worst, bumps);
    overlaps = hullOverlaps(vehicle, rotation, vicinity);
  }
}

/**
 * For a vehicle that no push could free. In a wedge it may creep wherever that is no tighter, so it can back out.
 * If it was deep in something before it moved, that was put on it, and it rises out.
 */
function squeeze(vehicle: VehicleState, start: Vec3, [x, , z]: Vec3, vicinity: Vicinity): void {
  const rotation = rotationOf(vehicle);
  const worstAt = (position: Vec3) => deepest(hullOverlaps({ ...vehicle, position }, rotation, vicinity));
  const worst = worstAt(start);
  vehicle.position = start;
  vehicle.velocity = [0, 0, 0];
  if (worst && !worst.vehicle && worst.depthM > BURIED_M) {
    vehicle.position = offset(start, [0, UNBURY_STEP_M, 0]);
    return;
  }
  const velocity = scaled([x, 0, z], MAX_CREEP_M_S / Math.max(MAX_CREEP_M_S, length2(x, z)));
  const position = offset(start, velocity, STEP_SECONDS);
  const allowedM = Math.max(JAMMED_M, worst?.depthM ?? 0);
  if ((worstAt(position)?.depthM ?? 0) <= allowedM) Object.assign(vehicle, { position, velocity });
}

function deepest(overlaps: Overlap[]): Overlap | null {
  let worst: Overlap | null = null;
  for (const overlap of overlaps) {
    if (!worst || overlap.depthM > worst.depthM) worst = overlap;
  }
  return worst;
}

/** Level, and 1 long. Two in the very same place go to opposite sides. */
function awayFrom(vehicle: VehicleState, other: SolidVehicle): Vec3 {
  const [x, , z] = difference(vehicle.position, other.position);
  const distanceM = length2(x, z);
  if (distanceM > NEGLIGIBLE_M) return [x / distanceM, 0, z / distanceM];
  return scaled([cos(vehicle.yaw), 0, -sin(vehicle.yaw)], Math.sign(vehicle.id - other.id));
}

/** The move that gains 1 m from a surface. From a floor it is straight up, so nothing creeps down a slope. */
function wayOut(normal: Vec3): Vec3 {
  return isFloor(normal) ? [0, 1 / normal[1], 0] : normal;
}

function bump(vehicle: VehicleState, touch: Touch, bumps: Bumps): void {
  const { normal } = touch;
  const closing = -dot(vehicle.velocity, normal);
  if (isFloor(normal)) bumps.floor = normal;
  else if (closing > 0 && normal[1] > CEILING_LEVELNESS) bumps.wall = normal;
  if (closing <= 0) return;
  // A vehicle in the air is moving too, and each player can only guess where. That is never a hard hit.
  if (!touch.vehicle?.airborne) bumps.impact = Math.max(bumps.impact, closing);
  const shunt = touch.vehicle && !isFloor(normal);
  const share = shunt ? Math.min(1, Math.max(SHUNT_SHARE, MIN_SHUNT_M_S / closing)) : 1;
  const [x, y, z] = vehicle.velocity;
  const after = deflect(vehicle.velocity, normal);
  vehicle.velocity = [lerp(x, after[0], share), lerp(y, after[1], share), lerp(z, after[2], share)];
}

/** Takes away the part of `motion` that goes into a surface. A floor costs no ground, and a wall gives no height. */
function deflect(motion: Vec3, normal: Vec3): Vec3 {
  if (dot(motion, normal) >= 0) return motion;
  if (isFloor(normal)) return [motion[0], riseOver(normal, motion), motion[2]];
  if (normal[1] <= CEILING_LEVELNESS) return without(motion, normal);
  const upright = scaled([normal[0], 0, normal[2]], 1 / length2(normal[0], normal[2]));
  return without(without(motion, upright), normal);
}

function without(motion: Vec3, normal: Vec3): Vec3 {
  return offset(motion, normal, Math.max(0, -dot(motion, normal)));
}
