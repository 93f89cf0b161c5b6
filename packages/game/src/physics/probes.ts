import type Jolt from 'jolt-physics/wasm';
import { clamp } from '../math/scalar.ts';
import type { Vec3 } from '../math/vector.ts';
import type { Arena } from './jolt.ts';
import type { Space } from './space.ts';

const MIN_BALL_RADIUS_M = 0.001;

/** Queries that move nothing. */
export class Probes {
  readonly #arena: Arena;
  readonly #space: Space;
  readonly #query: Jolt.NarrowPhaseQuery;
  readonly #ball: Jolt.Shape;
  readonly #start: Jolt.RVec3;
  readonly #direction: Jolt.Vec3;
  readonly #scale: Jolt.Vec3;
  readonly #castSettings: Jolt.ShapeCastSettings;
  readonly #castHit: Jolt.CastShapeClosestHitCollisionCollector;
  readonly #overlapSettings: Jolt.CollideShapeSettings;
  readonly #overlapHit: Jolt.CollideShapeAnyHitCollisionCollector;
  readonly #ray: Jolt.RRayCast;
  readonly #raySettings: Jolt.RayCastSettings;
  readonly #rayHit: Jolt.CastRayClosestHitCollisionCollector;

  constructor(arena: Arena, space: Space) {
    const { jolt } = arena;
    this.#arena = arena;
    this.#space = space;
    this.#query = space.system.GetNarrowPhaseQueryNoLock();
    this.#ball = arena.hold(new jolt.SphereShape(1));
    this.#start = arena.point();
    this.#direction = arena.vector();
    this.#scale = arena.vector();
    this.#castSettings = arena.own(new jolt.ShapeCastSettings());
    this.#castSettings.mBackFaceModeTriangles = jolt.EBackFaceMode_CollideWithBackFaces;
    this.#castSettings.mUseShrunkenShapeAndConvexRadius = true;
    this.#castHit = arena.own(new jolt.CastShapeClosestHitCollisionCollector());
    this.#overlapSettings = arena.own(new jolt.CollideShapeSettings());
    this.#overlapSettings.mBackFaceMode = jolt.EBackFaceMode_CollideWithBackFaces;
    this.#overlapHit = arena.own(new jolt.CollideShapeAnyHitCollisionCollector());
    this.#ray = arena.own(new jolt.RRayCast());
    this.#raySettings = arena.own(new jolt.RayCastSettings());
    this.#rayHit = arena.own(new jolt.CastRayClosestHitCollisionCollector());
  }

  sweepBall(from: Readonly<Vec3>, to: Readonly<Vec3>, radiusM: number, among: 'everything' | 'nearby'): number {
    const { jolt } = this.#arena;
    const radius = Math.max(radiusM, MIN_BALL_RADIUS_M);
    this.#scale.Set(radius, radius, radius);
    this.#direction.Set(to[0] - from[0], to[1] - from[1], to[2] - from[2]);
    const cast = new jolt.RShapeCast(this.#ball, this.#scale, this.#transformAt(from), this.#direction);
    this.#castHit.Reset();
    this.#query.CastShape(cast, this.#castSettings, this.#start, this.#castHit, ...this.#space[among]);
    jolt.destroy(cast);
    return this.#castHit.HadHit() ? clamp(this.#castHit.mHit.mFraction, 0, 1) : 1;
  }

  /** Whether the shape touches the terrain or anything nearby. */
  overlaps(shape: Jolt.Shape, centre: Readonly<Vec3>): boolean {
    const hit = this.#overlapHit;
    const transform = this.#transformAt(centre);
    this.#scale.Set(1, 1, 1);
    hit.Reset();
    this.#query.CollideShape(
      shape,
      this.#scale,
      transform,
      this.#overlapSettings,
      this.#start,
      hit,
      ...this.#space.nearby,
    );
    return hit.HadHit();
  }

  /** The upward part of the normal of the first nearby surface straight below, or 0 if none is within `depthM`. */
  levelnessBelow(from: Readonly<Vec3>, depthM: number): number {
    this.#start.Set(...from);
    this.#direction.Set(0, -depthM, 0);
    this.#ray.mOrigin = this.#start;
    this.#ray.mDirection = this.#direction;
    this.#rayHit.Reset();
    this.#query.CastRay(this.#ray, this.#raySettings, this.#rayHit, ...this.#space.nearby);
    if (!this.#rayHit.HadHit()) return 0;
    const hit = this.#rayHit.mHit;
    const body = this.#space.system.GetBodyLockInterfaceNoLock().TryGetBody(hit.mBodyID);
    return body.GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, this.#ray.GetPointOnRay(hit.mFraction)).GetY();
  }

  #transformAt(position: Readonly<Vec3>): Jolt.RMat44 {
    this.#start.Set(...position);
    return this.#arena.jolt.RMat44.prototype.sTranslation(this.#start);
  }
}
