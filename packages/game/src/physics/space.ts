import type Jolt from 'jolt-physics/wasm';
import { COLLISION_LIMITS } from './collision.ts';
import type { Arena } from './jolt.ts';

/** Each layer has its own tree, and a query visits the trees in this order. The last two are only for queries. */
export const LAYER = Object.freeze({ terrain: 0, objects: 1, neighbourhood: 2, props: 3, sweeps: 4, followers: 5 });
const LAYER_COUNT = 6;
const LAYERS_THAT_MEET = [
  [LAYER.neighbourhood, LAYER.terrain],
  [LAYER.neighbourhood, LAYER.neighbourhood],
  [LAYER.sweeps, LAYER.terrain],
  [LAYER.sweeps, LAYER.objects],
  [LAYER.props, LAYER.terrain],
  [LAYER.props, LAYER.objects],
  [LAYER.props, LAYER.props],
  [LAYER.followers, LAYER.props],
] as const;
/** For props. Past these the engine drops contacts, and its 10 MiB of scratch memory has no room for many more. */
const MAX_BODY_PAIRS = 8192;
const MAX_CONTACTS = 6144;

const SCENERY_FRICTION = 0.6;

/** Objects come last. Jolt searches a list of all unused ids below its highest, which would cost 40 µs for each new body. */
export const TERRAIN_BODY = 0;
export const NEIGHBOURHOOD_BODY = 1;
export const FIRST_OBJECT_BODY = 2;

/** A tree grows lopsided, and slow to search, until it is rebuilt. */
const CHANGES_BETWEEN_REBUILDS = 1024;
/**
 * Only a rebuild reclaims nodes, and Jolt aborts when they run out, so a long run of changes needs some too.
 * Their spacing grows with the tree, or loading a world would cost the square of its size.
 */
const SHARE_CHANGED_BETWEEN_REBUILDS = 0.25;

/** The four filters that end the argument list of every Jolt query. */
export type Filters = [Jolt.BroadPhaseLayerFilter, Jolt.ObjectLayerFilter, Jolt.BodyFilter, Jolt.ShapeFilter];

export interface Placement {
  shape: Jolt.Shape;
  position: Jolt.RVec3;
  rotation: Jolt.Quat;
}

/** A Jolt physics system that holds bodies under ids of the caller's choosing. */
export class Space {
  readonly system: Jolt.PhysicsSystem;
  readonly bodies: Jolt.BodyInterface;
  readonly broadPhase: Jolt.BroadPhaseQuery;
  readonly allocator: Jolt.TempAllocator;
  /** Sees the terrain and every object but props. */
  readonly everything: Filters;
  /** Sees the terrain and the gathered neighbourhood, in a fixed order. */
  readonly nearby: Filters;
  /** Sees the gathered neighbourhood alone. */
  readonly gathered: Filters;
  readonly #arena: Arena;
  readonly #engine: Jolt.JoltInterface;
  #changes = 0;

  constructor(arena: Arena) {
    const engine = arena.own(createEngine(arena));
    this.#arena = arena;
    this.#engine = engine;
    this.system = engine.GetPhysicsSystem();
    this.bodies = this.system.GetBodyInterfaceNoLock();
    this.broadPhase = this.system.GetBroadPhaseQuery();
    this.allocator = engine.GetTempAllocator();
    this.everything = this.filtersOf(LAYER.sweeps);
    this.nearby = this.filtersOf(LAYER.neighbourhood);
    const [trees, , bodies, shapes] = this.nearby;
    this.gathered = [trees, arena.own(new arena.jolt.SpecifiedObjectLayerFilter(LAYER.neighbourhood)), bodies, shapes];
  }

  /** Makes filters that see what `layer` meets. They last as long as the space. */
  filtersOf(layer: number): Filters {
    return createFilters(this.#arena, this.#engine, layer);
  }

  /** Adds a static body. */
  addBody(index: number, layer: number, { shape, position, rotation }: Placement): void {
    const { jolt } = this.#arena;
    this.#arena.briefly((scratch) => {
      const settings = new jolt.BodyCreationSettings(shape, position, rotation, jolt.EMotionType_Static, layer);
      settings.mFriction = SCENERY_FRICTION;
      this.createBody(index, scratch.own(settings));
    });
  }

  /** Adds any body, asleep. */
  createBody(index: number, settings: Jolt.BodyCreationSettings): Jolt.Body {
    const { jolt } = this.#arena;
    const body = this.#arena.briefly((scratch) =>
      this.bodies.CreateBodyWithID(scratch.own(new jolt.BodyID(index)), settings),
    );
    this.bodies.AddBody(body.GetID(), jolt.EActivation_DontActivate);
    this.#countChange();
    return body;
  }

  bodyAt(index: number): Jolt.Body {
    const locks = this.system.GetBodyLockInterfaceNoLock();
    return this.#arena.briefly((scratch) => locks.TryGetBody(scratch.own(new scratch.jolt.BodyID(index))));
  }

  step(seconds: number): void {
    this.#engine.Step(seconds, 1);
  }

  removeBody(index: number): void {
    this.#arena.briefly((scratch) => {
      const id = scratch.own(new scratch.jolt.BodyID(index));
      this.bodies.RemoveBody(id);
      this.bodies.DestroyBody(id);
    });
    this.#countChange();
  }

  /** Call before searching the objects. */
  tidy(): void {
    if (this.#changes < CHANGES_BETWEEN_REBUILDS) return;
    this.#changes = 0;
    this.system.OptimizeBroadPhase();
  }

  #countChange(): void {
    if (++this.#changes >= this.system.GetNumBodies() * SHARE_CHANGED_BETWEEN_REBUILDS) this.tidy();
  }
}

/** The engine takes over the three layer tables, and frees them itself. */
function createEngine(arena: Arena): Jolt.JoltInterface {
  const { jolt } = arena;
  return arena.briefly((scratch) => {
    const pairs = new jolt.ObjectLayerPairFilterTable(LAYER_COUNT);
    const trees = new jolt.BroadPhaseLayerInterfaceTable(LAYER_COUNT, LAYER_COUNT);
    for (const layer of Object.values(LAYER)) {
      trees.MapObjectToBroadPhaseLayer(layer, scratch.own(new jolt.BroadPhaseLayer(layer)));
    }
    for (const [first, second] of LAYERS_THAT_MEET) pairs.EnableCollision(first, second);
    const treeFilter = new jolt.ObjectVsBroadPhaseLayerFilterTable(trees, LAYER_COUNT, pairs, LAYER_COUNT);
    const settings = scratch.own(new jolt.JoltSettings());
    settings.mMaxBodies = FIRST_OBJECT_BODY + COLLISION_LIMITS.bodies;
    settings.mMaxBodyPairs = MAX_BODY_PAIRS;
    settings.mMaxContactConstraints = MAX_CONTACTS;
    settings.mObjectLayerPairFilter = pairs;
    settings.mBroadPhaseLayerInterface = trees;
    settings.mObjectVsBroadPhaseLayerFilter = treeFilter;
    return new jolt.JoltInterface(settings);
  });
}

function createFilters(arena: Arena, engine: Jolt.JoltInterface, layer: number): Filters {
  const { jolt } = arena;
  return [
    arena.own(new jolt.DefaultBroadPhaseLayerFilter(engine.GetObjectVsBroadPhaseLayerFilter(), layer)),
    arena.own(new jolt.DefaultObjectLayerFilter(engine.GetObjectLayerPairFilter(), layer)),
    arena.own(new jolt.BodyFilter()),
    arena.own(new jolt.ShapeFilter()),
  ];
}
