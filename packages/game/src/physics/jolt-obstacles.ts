import type Jolt from 'jolt-physics/wasm';
import { clamp } from '../math/scalar.ts';
import { length3, offset, scaled, type Vec3 } from '../math/vector.ts';
import { extentOf, type PlacedBox } from '../movement/vehicle-boxes.ts';
import type { Hit, Obstacles, Overlap, Touch } from './collision.ts';
import { type Arena, vectorOf } from './jolt.ts';
import type { Neighbourhood } from './neighbourhood.ts';
import type { Space } from './space.ts';

/** Far more than the engine's tolerances. */
const MARGIN_M = 0.05;
const NO_SIZE: Readonly<Vec3> = [0, 0, 0];

/** Queries round one place. The neighbourhood is gathered, and the engine asked, only for one that may meet something. */
export class JoltObstacles implements Obstacles {
  readonly #arena: Arena;
  readonly #space: Space;
  readonly #neighbourhood: Neighbourhood;
  readonly #query: Jolt.NarrowPhaseQuery;
  readonly #cube: Jolt.Shape;
  readonly #start: Jolt.RVec3;
  readonly #travel: Jolt.Vec3;
  readonly #scale: Jolt.Vec3;
  readonly #rotation: Jolt.Quat;
  readonly #ray: Jolt.RRayCast;
  readonly #raySettings: Jolt.RayCastSettings;
  readonly #rayHit: Jolt.CastRayClosestHitCollisionCollector;
  readonly #castSettings: Jolt.ShapeCastSettings;
  readonly #castHit: Jolt.CastShapeClosestHitCollisionCollector;
  readonly #overlapSettings: Jolt.CollideShapeSettings;
  readonly #overlapHits: Jolt.CollideShapeAllHitCollisionCollector;
  #centre: Readonly<Vec3> = NO_SIZE;
  #radiusM = 0;
  #except: number | undefined;
  #isGathered = false;
  #hasVehicles = false;
  isEmpty = true;

  constructor(arena: Arena, space: Space, neighbourhood: Neighbourhood) {
    const { jolt } = arena;
    this.#arena = arena;
    this.#space = space;
    this.#neighbourhood = neighbourhood;
    this.#query = space.system.GetNarrowPhaseQueryNoLock();
    this.#scale = arena.vector(1, 1, 1);
    this.#cube = arena.hold(new jolt.BoxShape(this.#scale, 0));
    this.#start = arena.point();
    this.#travel = arena.vector();
    this.#rotation = arena.own(new jolt.Quat(0, 0, 0, 1));
    this.#ray = arena.own(new jolt.RRayCast());
    this.#raySettings = arena.own(new jolt.RayCastSettings());
    this.#raySettings.mTreatConvexAsSolid = false;
    this.#rayHit = arena.own(new jolt.CastRayClosestHitCollisionCollector());
    this.#castSettings = arena.own(new jolt.ShapeCastSettings());
    this.#castSettings.mBackFaceModeTriangles = jolt.EBackFaceMode_CollideWithBackFaces;
    this.#castSettings.mReturnDeepestPoint = true;
    this.#castHit = arena.own(new jolt.CastShapeClosestHitCollisionCollector());
    this.#overlapSettings = arena.own(new jolt.CollideShapeSettings());
    this.#overlapSettings.mBackFaceMode = jolt.EBackFaceMode_CollideWithBackFaces;
    this.#overlapHits = arena.own(new jolt.CollideShapeAllHitCollisionCollector());
  }

  round(centre: Readonly<Vec3>, radiusM: number, except?: number): Obstacles {
    const { clearance } = this.#neighbourhood;
    this.#centre = centre;
    this.#radiusM = radiusM;
    this.#except = except;
    this.#isGathered = false;
    this.#hasVehicles = this.#neighbourhood.isVehicleNear(centre, radiusM, except);
    this.isEmpty =
      !this.#hasVehicles && clearance.isClear(centre[0], centre[2], radiusM, centre[1] - radiusM, centre[1] + radiusM);
    return this;
  }

  castRay(from: Readonly<Vec3>, travel: Readonly<Vec3>): Hit | null {
    if (!this.#prepare(from, NO_SIZE, travel)) return null;
    this.#start.Set(...from);
    this.#travel.Set(...travel);
    this.#ray.mOrigin = this.#start;
    this.#ray.mDirection = this.#travel;
    this.#rayHit.Reset();
    this.#query.CastRay(this.#ray, this.#raySettings, this.#rayHit, ...this.#space.gathered);
    if (!this.#rayHit.HadHit()) return null;
    const { mBodyID, mSubShapeID2: part, mFraction: fraction } = this.#rayHit.mHit;
    const body = this.#space.system.GetBodyLockInterfaceNoLock().TryGetBody(mBodyID);
    const normal = vectorOf(body.GetWorldSpaceSurfaceNormal(part, this.#ray.GetPointOnRay(fraction)));
    return { fraction, normal, vehicle: this.#neighbourhood.vehicleOf(part) };
  }

  castBox(box: PlacedBox, travel: Readonly<Vec3>): Hit | null {
    if (!this.#prepare(box.centre, extentOf(box), travel)) return null;
    const { jolt } = this.#arena;
    const transform = this.#place(box);
    this.#travel.Set(...travel);
    const cast = new jolt.RShapeCast(this.#cube, this.#scale, transform, this.#travel);
    this.#castHit.Reset();
    this.#query.CastShape(cast, this.#castSettings, this.#start, this.#castHit, ...this.#space.gathered);
    jolt.destroy(cast);
    if (!this.#castHit.HadHit()) return null;
    const hit = this.#castHit.mHit;
    const { normal, vehicle } = this.#touchOf(hit);
    return { fraction: clamp(hit.mFraction, 0, 1), normal, vehicle };
  }

  overlaps(box: PlacedBox): Overlap[] {
    if (!this.#prepare(box.centre, extentOf(box), NO_SIZE)) return [];
    const transform = this.#place(box);
    const collector = this.#overlapHits;
    collector.Reset();
    const filters = this.#space.gathered;
    this.#query.CollideShape(
      this.#cube,
      this.#scale,
      transform,
      this.#overlapSettings,
      this.#start,
      collector,
      ...filters,
    );
    const hits = collector.mHits;
    return Array.from({ length: hits.size() }, (_, index) => {
      const hit = hits.at(index);
      const { normal, vehicle } = this.#touchOf(hit);
      return { depthM: hit.mPenetrationDepth, normal, vehicle };
    });
  }

  /** False if bounds that reach `extent` from `start` meet nothing on their way. Otherwise the engine is ready. */
  #prepare(start: Readonly<Vec3>, extent: Readonly<Vec3>, travel: Readonly<Vec3>): boolean {
    if (this.isEmpty || (!this.#hasVehicles && this.#isClear(start, extent, travel))) return false;
    if (!this.#isGathered) this.#neighbourhood.gather(this.#centre, this.#radiusM, this.#except);
    this.#isGathered = true;
    return !this.#neighbourhood.isEmpty;
  }

  #isClear(start: Readonly<Vec3>, extent: Readonly<Vec3>, travel: Readonly<Vec3>): boolean {
    const middle = offset(start, travel, 0.5);
    const halfM = Math.max(extent[0] + Math.abs(travel[0]) / 2, extent[2] + Math.abs(travel[2]) / 2) + MARGIN_M;
    const halfY = extent[1] + Math.abs(travel[1]) / 2 + MARGIN_M;
    return this.#neighbourhood.clearance.isClear(middle[0], middle[2], halfM, middle[1] - halfY, middle[1] + halfY);
  }

  #place({ centre, halfSize, rotation }: PlacedBox): Jolt.RMat44 {
    this.#start.Set(...centre);
    this.#scale.Set(...halfSize);
    this.#rotation.Set(...rotation);
    return this.#arena.jolt.RMat44.prototype.sRotationTranslation(this.#rotation, this.#start);
  }

  #touchOf(result: Jolt.CollideShapeResult): Touch {
    const axis = vectorOf(result.mPenetrationAxis);
    const length = length3(axis);
    const normal: Vec3 = length > 0 ? scaled(axis, -1 / length) : [0, 1, 0];
    return { normal, vehicle: this.#neighbourhood.vehicleOf(result.mSubShapeID2) };
  }
}
