import type Jolt from 'jolt-physics/wasm';
import { distanceBetween, type Vec3 } from '../math/vector.ts';
import { boxesOf, radiusOf } from '../movement/vehicle-boxes.ts';
import { Clearance, type Solid } from './clearance.ts';
import type { SolidVehicle } from './collision.ts';
import type { Fleet } from './fleet.ts';
import type { Arena } from './jolt.ts';
import { createShape } from './shapes.ts';
import { FIRST_OBJECT_BODY, LAYER, NEIGHBOURHOOD_BODY, type Placement, type Space } from './space.ts';

/** A heap of things in one place must not stall the tick, so a mover meets only this many: the nearest. */
const MAX_OBJECTS = 256;
const MAX_VEHICLES = 12;

/** Further up and down than any object reaches. */
const ANY_HEIGHT_M = 1_000_000;

export interface PlacedObject extends Placement, Solid {}

/**
 * The objects and vehicles round one mover, copied into a single body in the order of their indices and ids.
 *
 * Jolt visits bodies in the order of its tree, which depends on when each was added. That order decides ties,
 * and which contacts are kept when there are too many, so movers query this body instead.
 */
export class Neighbourhood {
  readonly clearance = new Clearance((lowX, lowZ, sideM) => this.#objectsOver(lowX, lowZ, sideM));
  readonly #arena: Arena;
  readonly #square: Jolt.AABox;
  readonly #space: Space;
  readonly #placements: ReadonlyMap<number, PlacedObject>;
  readonly #fleet: Fleet;
  readonly #rotation: Jolt.Quat;
  /** By their size. Scales lie on a grid, so there are about a thousand at most. */
  readonly #boxShapes = new Map<string, Jolt.Shape>();
  readonly #compound: Jolt.MutableCompoundShape;
  readonly #id: Jolt.BodyID;
  readonly #collector: Jolt.CollideShapeBodyCollectorJS;
  readonly #vector: Jolt.Vec3;
  readonly #trees: Jolt.BroadPhaseLayerFilter;
  readonly #layers: Jolt.ObjectLayerFilter;
  readonly #found: number[] = [];
  #held: PlacedObject[] = [];
  #heldVehicles: SolidVehicle[] = [];
  /** For each part of the body, the vehicle that it belongs to. */
  #owners: (SolidVehicle | null)[] = [];

  constructor(arena: Arena, space: Space, placements: ReadonlyMap<number, PlacedObject>, fleet: Fleet) {
    const { jolt } = arena;
    this.#arena = arena;
    this.#space = space;
    this.#placements = placements;
    this.#fleet = fleet;
    this.#square = arena.own(new jolt.AABox());
    this.#rotation = arena.own(new jolt.Quat(0, 0, 0, 1));
    this.#vector = arena.vector();
    this.#id = arena.own(new jolt.BodyID(NEIGHBOURHOOD_BODY));
    this.#trees = space.everything[0];
    this.#layers = arena.own(new jolt.SpecifiedObjectLayerFilter(LAYER.objects));

    const shape = createShape(arena, arena.own(new jolt.MutableCompoundShapeSettings()));
    this.#compound = jolt.castObject(shape, jolt.MutableCompoundShape);
    const rotation = jolt.Quat.prototype.sIdentity();
    space.addBody(NEIGHBOURHOOD_BODY, LAYER.neighbourhood, { shape, position: arena.point(), rotation });

    this.#collector = arena.own(new jolt.CollideShapeBodyCollectorJS());
    this.#collector.Reset = () => {};
    this.#collector.AddHit = (idAddress: number) => {
      this.#found.push(jolt.HEAPU32[idAddress / Uint32Array.BYTES_PER_ELEMENT] as number);
    };
  }

  get isEmpty(): boolean {
    return this.#owners.length === 0;
  }

  /** True if no object or vehicle reaches into the upright box. False may be wrong. */
  isVacant(x: number, z: number, halfM: number, lowY: number, highY: number): boolean {
    if (!this.clearance.isClear(x, z, halfM, lowY, highY)) return false;
    const halfY = (highY - lowY) / 2;
    return !this.#fleet.isAnyNear([x, lowY + halfY, z], halfM + halfY);
  }

  isVehicleNear(centre: Readonly<Vec3>, radiusM: number, except?: number): boolean {
    return this.#fleet.isAnyNear(centre, radiusM, except);
  }

  /** Makes the body hold just the things whose bounds come within `radiusM` of `centre`. */
  gather(centre: Readonly<Vec3>, radiusM: number, exceptVehicle?: number): void {
    const isClear = this.clearance.isClear(centre[0], centre[2], radiusM, centre[1] - radiusM, centre[1] + radiusM);
    const placements = isClear ? [] : this.#objectsNear(centre, radiusM);
    const near = this.#fleet.near(centre, radiusM, exceptVehicle);
    if (placements.length + near.length === 0 && this.isEmpty) return;
    const vehicles = nearest(near, MAX_VEHICLES, (pose) => distanceBetween(pose.position, centre) - radiusOf(pose));
    if (!sameItems(placements, this.#held) || !sameItems(vehicles, this.#heldVehicles))
      this.#hold(placements, vehicles);
  }

  /** The vehicle that a hit on the body belongs to. A part's index is in the lowest bits of its id. */
  vehicleOf(part: Jolt.SubShapeID): SolidVehicle | null {
    let span = 1;
    while (span < this.#owners.length) span *= 2;
    return this.#owners[part.GetValue() & (span - 1)] ?? null;
  }

  #objectsNear(centre: Readonly<Vec3>, radiusM: number): PlacedObject[] {
    this.#space.tidy();
    this.#vector.Set(...centre);
    this.#space.broadPhase.CollideSphere(this.#vector, radiusM, this.#collector, this.#trees, this.#layers);
    return nearest(
      this.#takeFound(),
      MAX_OBJECTS,
      ({ object, radiusM }) => distanceBetween(object.position, centre) - radiusM,
    );
  }

  #objectsOver(lowX: number, lowZ: number, sideM: number): PlacedObject[] {
    this.#space.tidy();
    this.#square.mMin.Set(lowX, -ANY_HEIGHT_M, lowZ);
    this.#square.mMax.Set(lowX + sideM, ANY_HEIGHT_M, lowZ + sideM);
    this.#space.broadPhase.CollideAABox(this.#square, this.#collector, this.#trees, this.#layers);
    return this.#takeFound();
  }

  /** In the order of their indices. */
  #takeFound(): PlacedObject[] {
    const indices = this.#found.splice(0).sort((a, b) => a - b);
    return indices.map((index) => this.#placements.get(index - FIRST_OBJECT_BODY) as PlacedObject);
  }

  #hold(placements: PlacedObject[], vehicles: SolidVehicle[]): void {
    for (let index = this.#owners.length - 1; index >= 0; index--) this.#compound.RemoveShape(index);
    this.#owners = placements.map(() => null);
    for (const { shape, object, rotation } of placements) {
      this.#vector.Set(object.position[0], object.position[1], object.position[2]);
      this.#compound.AddShape(this.#vector, rotation, shape, 0);
    }
    for (const vehicle of vehicles) this.#addVehicle(vehicle);
    this.#held = placements;
    this.#heldVehicles = vehicles;
    this.#vector.Set(0, 0, 0);
    this.#space.bodies.NotifyShapeChanged(this.#id, this.#vector, false, this.#arena.jolt.EActivation_DontActivate);
  }

  #addVehicle(vehicle: SolidVehicle): void {
    for (const { centre, halfSize, rotation } of boxesOf(vehicle)) {
      const shape = this.#boxShape(halfSize);
      this.#vector.Set(...centre);
      this.#rotation.Set(...rotation);
      this.#compound.AddShape(this.#vector, this.#rotation, shape, 0);
      this.#owners.push(vehicle);
    }
  }

  #boxShape(halfSize: Readonly<Vec3>): Jolt.Shape {
    const key = halfSize.join();
    const known = this.#boxShapes.get(key);
    if (known) return known;
    this.#vector.Set(...halfSize);
    const shape = this.#arena.hold(new this.#arena.jolt.BoxShape(this.#vector, 0));
    this.#boxShapes.set(key, shape);
    return shape;
  }
}

/** Keeps their order. Of equals, the earlier stays. */
function nearest<T>(items: T[], count: number, gapOf: (item: T) => number): T[] {
  if (items.length <= count) return items;
  const ranked = items.map((item) => ({ item, gapM: gapOf(item) })).sort((a, b) => a.gapM - b.gapM);
  const kept = new Set(ranked.slice(0, count).map(({ item }) => item));
  return items.filter((item) => kept.has(item));
}

function sameItems<T>(first: T[], second: T[]): boolean {
  return first.length === second.length && first.every((item, index) => item === second[index]);
}
