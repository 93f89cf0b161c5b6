import type Jolt from 'jolt-physics/wasm';
import type { Vec3 } from '../math/vector.ts';
import type { Arena } from './jolt.ts';
import { createShape } from './shapes.ts';
import { LAYER, NEIGHBOURHOOD_BODY, type Placement, type Space } from './space.ts';

/**
 * The objects round one mover, copied into a single body in the order of their indices.
 *
 * Jolt visits bodies in the order of its tree, which depends on when each was added. That order decides ties,
 * and which contacts are kept when there are too many, so movers query this body instead.
 */
export class Neighbourhood {
  readonly #arena: Arena;
  readonly #space: Space;
  readonly #placements: ReadonlyMap<number, Placement>;
  readonly #compound: Jolt.MutableCompoundShape;
  readonly #id: Jolt.BodyID;
  readonly #collector: Jolt.CollideShapeBodyCollectorJS;
  readonly #vector: Jolt.Vec3;
  readonly #trees: Jolt.BroadPhaseLayerFilter;
  readonly #layers: Jolt.ObjectLayerFilter;
  #found: number[] = [];
  #held: Placement[] = [];

  constructor(arena: Arena, space: Space, placements: ReadonlyMap<number, Placement>) {
    const { jolt } = arena;
    this.#arena = arena;
    this.#space = space;
    this.#placements = placements;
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

  /** Makes the body hold just the objects whose bounds come within `radiusM` of `centre`. */
  gather(centre: Readonly<Vec3>, radiusM: number): void {
    this.#found = [];
    this.#vector.Set(...centre);
    const broadPhase = this.#space.system.GetBroadPhaseQuery();
    broadPhase.CollideSphere(this.#vector, radiusM, this.#collector, this.#trees, this.#layers);
    this.#found.sort((a, b) => a - b);
    const wanted = this.#found.map((index) => this.#placements.get(index) as Placement);
    const unchanged = wanted.length === this.#held.length && wanted.every((each, at) => each === this.#held[at]);
    if (!unchanged) this.#hold(wanted);
  }

  #hold(placements: Placement[]): void {
    for (let index = this.#held.length - 1; index >= 0; index--) this.#compound.RemoveShape(index);
    for (const { shape, position, rotation } of placements) {
      this.#vector.Set(position.GetX(), position.GetY(), position.GetZ());
      this.#compound.AddShape(this.#vector, rotation, shape, 0);
    }
    this.#held = placements;
    this.#vector.Set(0, 0, 0);
    this.#space.bodies.NotifyShapeChanged(this.#id, this.#vector, false, this.#arena.jolt.EActivation_DontActivate);
  }
}
