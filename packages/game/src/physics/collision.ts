/** What movement asks of a physics engine. Nothing here loads one. */
import type { Vec3 } from '../math/vector.ts';
import type { PlacedBox } from '../movement/vehicle-boxes.ts';
import type { VehiclePose } from '../movement/vehicle-kinds.ts';
import type { SolidAsset } from '../protocol/asset.ts';
import type { WorldObject } from '../protocol/world-object.ts';
import type { Terrain } from '../terrain/terrain.ts';
import type { PropSimulation } from './prop-simulation.ts';

export const COLLISION_LIMITS = Object.freeze({
  /** Body indices run from 0 up to but not including this. */
  bodies: 32_000,
  /** An object's distance from the origin along each axis. */
  maxPositionM: 4096,
  /** For an upload, these two bound its scale times its longest side. */
  minScale: 0.001,
  maxScale: 4096,
});

/** The upright capsule that a walker collides as. Its position is its lowest point. */
export const CHARACTER = Object.freeze({
  radiusM: 0.35,
  heightM: 1.75,
  stepHeightM: 0.45,
  maxSlopeRad: (50 * Math.PI) / 180,
});

/** What is underfoot: ground to stand on, a slope too steep for that, or nothing. */
export type Footing = 'ground' | 'steep' | 'air';

export interface CharacterMove {
  position: Readonly<Vec3>;
  velocity: Readonly<Vec3>;
  seconds: number;
  /** Keeps to the ground over crests and down steps. False while jumping or falling. */
  hugGround: boolean;
  climbSteps: boolean;
}

export interface CharacterResult {
  position: Vec3;
  footing: Footing;
  /** The height of what is underfoot, which on an edge is above the feet. In the air, the feet's own. */
  footingY: number;
  /** True if the capsule was well inside something, and so did not move. */
  embedded: boolean;
}

export interface SolidVehicle extends VehiclePose {
  readonly id: number;
}

export interface Touch {
  /** Points out of what was touched. */
  normal: Vec3;
  /** Null for anything but a vehicle. */
  vehicle: SolidVehicle | null;
}

export interface Hit extends Touch {
  /** The share of the way that was free, from 0 to 1. */
  fraction: number;
}

export interface Overlap extends Touch {
  depthM: number;
}

/** The objects and vehicles round one place, without the terrain. Valid until the collision's next query or change. */
export interface Obstacles {
  /** True where there are none, which saves working out what to ask. */
  readonly isEmpty: boolean;
  /** Passes out of anything that it starts in. */
  castRay(from: Readonly<Vec3>, travel: Readonly<Vec3>): Hit | null;
  /** Is not stopped by what it starts in and moves out of. */
  castBox(box: PlacedBox, travel: Readonly<Vec3>): Hit | null;
  overlaps(box: PlacedBox): Overlap[];
}

/**
 * One world's solid things. Every answer follows from the arguments, the terrain and the objects and vehicles
 * that are set now: never from the order in which they were set, nor from earlier queries.
 */
export interface Collision {
  /** Changes whenever a solid object is placed, changed or removed. */
  readonly objectsRevision: number;
  readonly terrain: Terrain;
  /** The objects that are props. None of the queries here meets one. */
  readonly props: PropSimulation;
  /**
   * Adds or replaces the object at an index that the authority chose. An upload's object needs its asset passed
   * too: any other that is not a built-in piece has no collision.
   * Throws, and changes nothing, if the index or the object is outside `COLLISION_LIMITS`.
   */
  setObject(body: number, object: WorldObject, upload?: SolidAsset): void;
  /** Does nothing if there is no object at that index. */
  removeObject(body: number): void;
  /**
   * Adds or moves a vehicle's boxes. `id` is any whole number, and `pose` is copied.
   * Throws, and changes nothing, if the pose is not finite or its scale is not a vehicle's.
   */
  setVehicle(id: number, pose: VehiclePose): void;
  /** Does nothing if there is no vehicle with that id. */
  removeVehicle(id: number): void;
  /** The vehicles that may reach within `radiusM` of `centre`, in the order of their ids. Each is new only once set. */
  vehiclesNear(centre: Readonly<Vec3>, radiusM: number): SolidVehicle[];
  /** What is within `radiusM` of `centre`, apart from the vehicle with the id `except`. */
  obstaclesNear(centre: Readonly<Vec3>, radiusM: number, except?: number): Obstacles;
  /** Slides the capsule along walls and takes it up steps. On the ground with no velocity, it stays exactly put. */
  moveCharacter(move: CharacterMove): CharacterResult;
  /**
   * A short cut for `moveCharacter`: true only if a capsule with no velocity would stay put there, on footing that rounds to
   * that height. Unlike the other answers, it may be false merely because that move has not been made yet.
   */
  isKnownRest(position: Readonly<Vec3>, footingY: number): boolean;
  /** Whether the capsule would touch nothing there, apart from the vehicle with the id `except`. */
  characterFits(position: Readonly<Vec3>, except?: number): boolean;
  /** How far a ball can travel from `from` toward `to` before it meets ground or an object, from 0 to 1. Vehicles do not stop it. */
  sweepBall(from: Readonly<Vec3>, to: Readonly<Vec3>, radiusM: number): number;
  /** Frees the engine's memory. Any later query or change throws. */
  dispose(): void;
}

/** One instance of the engine, with a fixed heap of 128 MiB. Give each open world its own. */
export interface Physics {
  /** Throws if the heap has too little room left. */
  createCollision(terrain: Terrain): Collision;
  freeBytes(): number;
}
