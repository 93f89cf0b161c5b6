import type Jolt from 'jolt-physics/wasm';
import type { CollisionMesh } from '../kit/collision-mesh.ts';
import { length3, type Vec3 } from '../math/vector.ts';
import { halfExtentM, type Terrain } from '../terrain/terrain.ts';
import { type Arena, vectorOf } from './jolt.ts';

/** Builds a shape that lives as long as `arena`. */
export function createShape(arena: Arena, settings: Jolt.ShapeSettings): Jolt.Shape {
  const result = settings.Create();
  if (result.HasError()) throw new Error(`A collision shape could not be built: ${result.GetError().c_str()}`);
  const shape = arena.hold(result.Get());
  // The result is a static temporary, which would keep the shape alive until the next one is made.
  result.Clear();
  return shape;
}

export function createTerrainShape(arena: Arena, terrain: Terrain): Jolt.Shape {
  const { jolt } = arena;
  return arena.briefly((scratch) => {
    const settings = scratch.own(new jolt.HeightFieldShapeSettings());
    const edge = -halfExtentM(terrain);
    settings.mOffset = scratch.vector(edge, 0, edge);
    settings.mScale = scratch.vector(terrain.cellM, 1, terrain.cellM);
    settings.mSampleCount = terrain.samples;
    settings.mBlockSize = 2;
    settings.mBitsPerSample = 16;
    settings.mHeightSamples.resize(terrain.heights.length);
    const address = jolt.getPointer(settings.mHeightSamples.data());
    jolt.HEAPF32.set(terrain.heights, address / Float32Array.BYTES_PER_ELEMENT);
    return createShape(arena, settings);
  });
}

/** One shape of several convex parts. */
export function createCompoundShape(arena: Arena, hulls: Vec3[][]): Jolt.Shape {
  const { jolt } = arena;
  return arena.briefly((scratch) => {
    const settings = scratch.own(new jolt.StaticCompoundShapeSettings());
    for (const hull of hulls) {
      settings.AddShapeShape(scratch.vector(), jolt.Quat.prototype.sIdentity(), createHullShape(scratch, hull), 0);
    }
    return createShape(arena, settings);
  });
}

export function createMeshShape(arena: Arena, { vertices, triangles }: CollisionMesh): Jolt.Shape {
  const { jolt } = arena;
  return arena.briefly((scratch) => {
    const points = scratch.own(new jolt.VertexList());
    for (const point of triples(vertices)) points.push_back(scratch.own(new jolt.Float3(...point)));
    const faces = scratch.own(new jolt.IndexedTriangleList());
    for (const corners of triples(triangles)) faces.push_back(scratch.own(new jolt.IndexedTriangle(...corners, 0)));
    const materials = scratch.own(new jolt.PhysicsMaterialList());
    return createShape(arena, scratch.own(new jolt.MeshShapeSettings(points, faces, materials)));
  });
}

/** How far the corners of a shape's bounds are from its origin, once scaled. */
export function reachOf(shape: Jolt.Shape, scale: Readonly<Vec3>): number {
  // A shape's bounds are given round its centre of mass.
  const [centre, bounds] = [vectorOf(shape.GetCenterOfMass()), shape.GetLocalBounds()];
  const [min, max] = [vectorOf(bounds.mMin), vectorOf(bounds.mMax)];
  const along = (axis: 0 | 1 | 2) => Math.max(-min[axis] - centre[axis], max[axis] + centre[axis]) * scale[axis];
  return length3([along(0), along(1), along(2)]);
}

export function triples(values: ArrayLike<number>): Vec3[] {
  const flat = Array.from(values);
  return Array.from({ length: flat.length / 3 }, (_, index) => flat.slice(index * 3, index * 3 + 3) as Vec3);
}

export function createHullShape(arena: Arena, corners: Vec3[]): Jolt.Shape {
  const settings = arena.own(new arena.jolt.ConvexHullShapeSettings());
  settings.mMaxConvexRadius = 0;
  for (const corner of corners) settings.mPoints.push_back(arena.vector(...corner));
  return createShape(arena, settings);
}
