import type Jolt from 'jolt-physics/wasm';
import { difference, length3, offset, scaled, type Vec3 } from '../math/vector.ts';
import { extentOf } from '../movement/vehicle-boxes.ts';
import type { Meeting } from '../props/push.ts';
import { CHARACTER } from './collision.ts';
import { type Arena, vectorOf } from './jolt.ts';
import type { Follower } from './prop-simulation.ts';
import { type Filters, LAYER, type Space } from './space.ts';

export interface Bounds {
  readonly min: Readonly<Vec3>;
  readonly max: Readonly<Vec3>;
}

export function boundsOfBody(body: Jolt.Body): Bounds {
  const box = body.GetWorldSpaceBounds();
  return { min: vectorOf(box.mMin), max: vectorOf(box.mMax) };
}

export function boundsOfFollower(follower: Follower): Bounds {
  const { centre } = follower;
  const extent = extentOf(follower);
  return { min: difference(centre, extent), max: offset(centre, extent) };
}

/** The queries that find what a prop or a follower may touch. */
export class PropSearch {
  readonly #arena: Arena;
  readonly #space: Space;
  readonly #filters: Record<'props' | 'props and objects', Filters>;
  readonly #collector: Jolt.CollideShapeBodyCollectorJS;
  readonly #box: Jolt.AABox;
  readonly #shapes: Record<Follower['shape'], Jolt.Shape>;
  readonly #settings: Jolt.CollideShapeSettings;
  readonly #deepest: Jolt.CollideShapeClosestHitCollisionCollector;
  readonly #vector: Jolt.Vec3;
  readonly #point: Jolt.RVec3;
  readonly #rotation: Jolt.Quat;
  #found: number[] = [];
  #most = 0;

  constructor(arena: Arena, space: Space) {
    const { jolt } = arena;
    this.#arena = arena;
    this.#space = space;
    this.#filters = { props: space.filtersOf(LAYER.followers), 'props and objects': space.filtersOf(LAYER.props) };
    this.#box = arena.own(new jolt.AABox());
    this.#shapes = {
      walker: arena.hold(new jolt.CapsuleShape(CHARACTER.heightM / 2 - CHARACTER.radiusM, CHARACTER.radiusM)),
      box: arena.hold(new jolt.BoxShape(arena.vector(1, 1, 1), 0)),
    };
    this.#settings = arena.own(new jolt.CollideShapeSettings());
    this.#deepest = arena.own(new jolt.CollideShapeClosestHitCollisionCollector());
    this.#vector = arena.vector();
    this.#point = arena.point();
    this.#rotation = arena.own(new jolt.Quat(0, 0, 0, 1));
    this.#collector = arena.own(new jolt.CollideShapeBodyCollectorJS());
    this.#collector.Reset = () => {};
    this.#collector.AddHit = (idAddress: number) => {
      const count = this.#found.push(jolt.HEAPU32[idAddress / Uint32Array.BYTES_PER_ELEMENT] as number);
      if (count >= this.#most) this.#collector.ForceEarlyOut();
    };
  }

  /** The ids of up to `most` bodies whose bounds come within `marginM` of `bounds`. */
  bodiesNear({ min, max }: Bounds, marginM: number, among: 'props' | 'props and objects', most: number): number[] {
    const [trees, layers] = this.#filters[among];
    this.#box.mMin.Set(min[0] - marginM, min[1] - marginM, min[2] - marginM);
    this.#box.mMax.Set(max[0] + marginM, max[1] + marginM, max[2] + marginM);
    this.#found = [];
    this.#most = most;
    this.#collector.ResetEarlyOutFraction();
    this.#space.broadPhase.CollideAABox(this.#box, this.#collector, trees, layers);
    return this.#found;
  }

  /** Null if they are more than `marginM` apart. */
  meet(follower: Follower, body: Jolt.Body, marginM: number): Meeting | null {
    const hit = this.#deepest;
    if (follower.shape === 'box') this.#vector.Set(...follower.halfSize);
    else this.#vector.Set(1, 1, 1);
    this.#point.Set(...follower.centre);
    this.#rotation.Set(...follower.rotation);
    this.#settings.mMaxSeparationDistance = marginM;
    const transform = this.#arena.jolt.RMat44.prototype.sRotationTranslation(this.#rotation, this.#point);
    const [, , , anyShape] = this.#filters.props;
    hit.Reset();
    body
      .GetTransformedShape()
      .CollideShape(this.#shapes[follower.shape], this.#vector, transform, this.#settings, this.#point, hit, anyShape);
    if (!hit.HadHit()) return null;
    const axis = vectorOf(hit.mHit.mPenetrationAxis);
    const length = length3(axis);
    return length > 0 ? { normal: scaled(axis, 1 / length), depthM: hit.mHit.mPenetrationDepth } : null;
  }
}
