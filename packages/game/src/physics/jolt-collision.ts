import { longestSide } from '../kit/fit.ts';
import { quaternionFromEuler } from '../math/quaternion.ts';
import { scaled, type Vec3 } from '../math/vector.ts';
import { roundCoordinate } from '../movement/grids.ts';
import type { VehiclePose } from '../movement/vehicle-kinds.ts';
import { isProp } from '../props/prop-rules.ts';
import type { SolidAsset } from '../protocol/asset.ts';
import type { WorldObject } from '../protocol/world-object.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { Character } from './character.ts';
import {
  type CharacterMove,
  type CharacterResult,
  COLLISION_LIMITS,
  type Collision,
  type Obstacles,
  type SolidVehicle,
} from './collision.ts';
import { Fleet } from './fleet.ts';
import { Arena, freeBytes, type JoltModule } from './jolt.ts';
import { JoltObstacles } from './jolt-obstacles.ts';
import { JoltProps } from './jolt-props.ts';
import { Neighbourhood, type PlacedObject } from './neighbourhood.ts';
import { Probes } from './probes.ts';
import { ShapeShelf } from './shape-shelf.ts';
import { createTerrainShape, reachOf } from './shapes.ts';
import { FIRST_OBJECT_BODY, LAYER, Space, TERRAIN_BODY } from './space.ts';

/** Room for the engine, the largest terrain and every body. Jolt aborts for good when its heap is full. */
const HEAP_BUDGET_BYTES = 48 * 1024 * 1024;

export class JoltCollision implements Collision {
  readonly terrain: Terrain;
  readonly props: JoltProps;
  objectsRevision = 0;
  readonly #arena: Arena;
  readonly #space: Space;
  readonly #probes: Probes;
  readonly #character: Character;
  readonly #neighbourhood: Neighbourhood;
  readonly #obstacles: JoltObstacles;
  readonly #fleet = new Fleet();
  readonly #shapes = new ShapeShelf();
  readonly #placements = new Map<number, PlacedObject & { memory: Arena }>();
  #disposed = false;

  constructor(jolt: JoltModule, terrain: Terrain) {
    if (freeBytes(jolt) < HEAP_BUDGET_BYTES) {
      throw new Error('The physics heap has no room for another world. Dispose of one, or call loadPhysics again.');
    }
    const arena = new Arena(jolt);
    this.terrain = terrain;
    this.#arena = arena;
    this.#space = new Space(arena);
    const shape = createTerrainShape(arena, terrain);
    const rotation = jolt.Quat.prototype.sIdentity();
    this.#space.addBody(TERRAIN_BODY, LAYER.terrain, { shape, position: arena.point(), rotation });
    this.#probes = new Probes(arena, this.#space);
    this.#neighbourhood = new Neighbourhood(arena, this.#space, this.#placements, this.#fleet);
    this.#obstacles = new JoltObstacles(arena, this.#space, this.#neighbourhood);
    this.#character = new Character(arena, this.#space, this.#neighbourhood, this.#probes, terrain);
    this.props = new JoltProps(arena, this.#space, this.#probes);
  }

  setObject(body: number, object: WorldObject, upload?: SolidAsset): void {
    const scale = upload?.kind === 'scenery' ? scaled(object.scale, longestSide(upload)) : object.scale;
    checkObject(body, { ...object, scale });
    this.#checkOpen();
    if (isProp(object)) {
      this.removeObject(body);
      this.#arena.briefly((scratch) => this.props.add(FIRST_OBJECT_BODY + body, object, scratch));
      return;
    }
    const { jolt } = this.#arena;
    const memory = new Arena(jolt);
    // Before the old one lets go, so that moving an asset's only object does not build its shape again.
    const shape = this.#shapes.borrow(memory, object, upload);
    this.removeObject(body);
    if (!shape) return;
    const placement = {
      memory,
      object,
      radiusM: reachOf(shape, scale),
      shape: memory.hold(new jolt.ScaledShape(shape, memory.vector(...scale))),
      position: memory.point(...object.position),
      rotation: memory.own(new jolt.Quat(...quaternionFromEuler(object.rotation))),
    };
    this.#space.addBody(FIRST_OBJECT_BODY + body, LAYER.objects, placement);
    this.#placements.set(body, placement);
    this.#noteChange(placement);
  }

  removeObject(body: number): void {
    this.#checkOpen();
    this.props.remove(FIRST_OBJECT_BODY + body);
    const placement = this.#placements.get(body);
    if (!placement) return;
    this.props.noteRemoval(FIRST_OBJECT_BODY + body);
    this.#space.removeBody(FIRST_OBJECT_BODY + body);
    this.#placements.delete(body);
    this.#noteChange(placement);
    placement.memory.dispose();
  }

  setVehicle(id: number, pose: VehiclePose): void {
    this.#checkOpen();
    this.#fleet.set(id, pose);
  }

  removeVehicle(id: number): void {
    this.#checkOpen();
    this.#fleet.remove(id);
  }

  vehiclesNear(centre: Readonly<Vec3>, radiusM: number): SolidVehicle[] {
    this.#checkOpen();
    return this.#fleet.near(centre, radiusM);
  }

  obstaclesNear(centre: Readonly<Vec3>, radiusM: number, except?: number): Obstacles {
    this.#checkOpen();
    return this.#obstacles.round(centre, radiusM, except);
  }

  moveCharacter(move: CharacterMove): CharacterResult {
    this.#checkOpen();
    return this.#character.move(move);
  }

  isKnownRest(position: Readonly<Vec3>, footingY: number): boolean {
    this.#checkOpen();
    const known = this.#character.knownFootingAt(position);
    return known !== undefined && roundCoordinate(known) === footingY;
  }

  characterFits(position: Readonly<Vec3>, except?: number): boolean {
    this.#checkOpen();
    return this.#character.fits(position, except);
  }

  sweepBall(from: Readonly<Vec3>, to: Readonly<Vec3>, radiusM: number): number {
    this.#checkOpen();
    if (!Number.isFinite(from[0] + from[1] + from[2] + to[0] + to[1] + to[2] + radiusM)) {
      throw new RangeError(`A sweep needs finite numbers, not [${from}] to [${to}] with radius ${radiusM}.`);
    }
    this.#space.tidy();
    return this.#probes.sweepBall(from, to, radiusM, 'everything');
  }

  dispose(): void {
    this.#disposed = true;
    for (const { memory } of this.#placements.values()) memory.dispose();
    this.#placements.clear();
    this.#arena.dispose();
  }

  #noteChange(placement: PlacedObject): void {
    this.objectsRevision++;
    this.#neighbourhood.clearance.forgetRound(placement);
    this.#character.restingPlaces.clear();
  }

  #checkOpen(): void {
    if (this.#disposed) throw new Error('This collision has been disposed of. Create another.');
  }
}

function checkObject(body: number, { id, position, rotation, scale }: WorldObject): void {
  const { bodies, maxPositionM, minScale, maxScale } = COLLISION_LIMITS;
  if (!Number.isInteger(body) || body < 0 || body >= bodies) {
    throw new RangeError(`Object ${id} has body index ${body}; it needs a whole number from 0 to ${bodies - 1}.`);
  }
  if (!position.every((value) => Math.abs(value) <= maxPositionM)) {
    throw new RangeError(`Object ${id} has position [${position}]; the limit is ±${maxPositionM} m.`);
  }
  if (!rotation.every(Number.isFinite)) {
    throw new RangeError(`Object ${id} has rotation [${rotation}]; it needs finite angles.`);
  }
  if (!scale.every((value) => value >= minScale && value <= maxScale)) {
    throw new RangeError(`Object ${id} has scale [${scale}]; it needs from ${minScale} to ${maxScale}.`);
  }
}
