/**
 * Merges a model's parts into one plain geometry for each material. Node transforms, mirroring, instances,
 * quantization, morphs and skins are all worked into the vertices, so that what is left can be instanced.
 */
import {
  BufferGeometry,
  Float32BufferAttribute,
  InstancedMesh,
  Line,
  LineLoop,
  LineSegments,
  Matrix3,
  Matrix4,
  Mesh,
  Points,
  SkinnedMesh,
  Vector3,
} from 'three';
import type { Drawable } from './drawable.ts';

/** Four times what the default limit on triangles can need. Instanced points and lines could otherwise fill the memory. */
const MAX_CORNERS = 6_000_000;
const COPIED_ATTRIBUTES = ['color', 'uv', 'uv1', 'uv2', 'uv3'];

const vector = new Vector3();
const origin = new Vector3();

/** The parts' world matrices must be up to date. `transform` is applied after them. */
export function bake(parts: readonly Drawable[], transform = new Matrix4()): Drawable[] {
  const corners = parts.reduce((sum, part) => sum + cornerCount(part) * copyCount(part), 0);
  if (corners > MAX_CORNERS) throw new Error(`The model draws ${corners} vertices, and the limit is ${MAX_CORNERS}.`);
  const merges = new Map<string, Merge>();
  for (const part of parts) {
    const key = mergeKey(part);
    const merge = merges.get(key) ?? new Merge(part);
    merges.set(key, merge);
    merge.add(part, transform);
  }
  return [...merges.values()].map((merge) => merge.finish());
}

function cornerCount({ geometry }: Drawable): number {
  return (geometry.index ?? geometry.getAttribute('position')).count;
}

function copyCount(part: Drawable): number {
  return part instanceof InstancedMesh ? part.count : 1;
}

function mergeKey(part: Drawable): string {
  const sizes = ['normal', ...COPIED_ATTRIBUTES].map((name) => part.geometry.getAttribute(name)?.itemSize);
  return [part.material.uuid, part instanceof Mesh, part instanceof Line, ...sizes].join();
}

/** The vertex at each corner of each whole triangle, each end of each line segment, or each point. */
function cornersOf(part: Drawable): number[] {
  const { index } = part.geometry;
  const corners = Array.from({ length: cornerCount(part) }, (_, at) => index?.getX(at) ?? at);
  if (part instanceof Points) return corners;
  if (part instanceof Mesh) return corners.slice(0, corners.length - (corners.length % 3));
  if (part instanceof LineSegments) return corners.slice(0, corners.length - (corners.length % 2));
  const path = part instanceof LineLoop ? corners.concat(corners.slice(0, 1)) : corners;
  return path.slice(1).flatMap((end, at) => [path[at] as number, end]);
}

/** Primitives may share one large buffer, so only the vertices in use are kept, and numbered afresh. */
function compact(corners: number[]): { vertices: number[]; indices: number[] } {
  const numbers = new Map<number, number>();
  const indices = corners.map((vertex) => {
    if (!numbers.has(vertex)) numbers.set(vertex, numbers.size);
    return numbers.get(vertex) as number;
  });
  return { vertices: [...numbers.keys()], indices };
}

function positionOf(part: Drawable, vertex: number): Vector3 {
  if (part instanceof Mesh) return part.getVertexPosition(vertex, vector);
  return vector.fromBufferAttribute(part.geometry.getAttribute('position'), vertex);
}

function normalOf(part: Drawable, vertex: number): Vector3 {
  vector.fromBufferAttribute(part.geometry.getAttribute('normal'), vertex);
  if (!(part instanceof SkinnedMesh)) return vector;
  return part.applyBoneTransform(vertex, vector).sub(part.applyBoneTransform(vertex, origin.set(0, 0, 0)));
}

/** Gathers parts that have the same material and attributes. */
class Merge {
  private readonly first: Drawable;
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly indices: number[] = [];
  private readonly copied: Map<string, number[]>;

  constructor(first: Drawable) {
    this.first = first;
    const names = COPIED_ATTRIBUTES.filter((name) => first.geometry.hasAttribute(name));
    this.copied = new Map(names.map((name) => [name, []]));
  }

  add(part: Drawable, transform: Matrix4): void {
    const { vertices, indices } = compact(cornersOf(part));
    const matrix = new Matrix4();
    for (let copy = 0; copy < copyCount(part); copy++) {
      if (part instanceof InstancedMesh) part.getMatrixAt(copy, matrix);
      matrix.premultiply(part.matrixWorld).premultiply(transform);
      this.addIndices(indices, part instanceof Mesh && matrix.determinant() < 0);
      this.addVertices(part, vertices, matrix);
      this.copyAttributes(part, vertices);
    }
  }

  finish(): Drawable {
    const { first } = this;
    const geometry = new BufferGeometry().setIndex(this.indices);
    geometry.setAttribute('position', new Float32BufferAttribute(this.positions, 3));
    if (this.normals.length > 0) geometry.setAttribute('normal', new Float32BufferAttribute(this.normals, 3));
    for (const [name, values] of this.copied) {
      geometry.setAttribute(name, new Float32BufferAttribute(values, first.geometry.getAttribute(name).itemSize));
    }
    if (first instanceof Mesh) return new Mesh(geometry, first.material);
    return first instanceof Line ? new LineSegments(geometry, first.material) : new Points(geometry, first.material);
  }

  /** A mirror turns triangles inside out, unless their corners are reversed. */
  private addIndices(indices: number[], isMirrored: boolean): void {
    const base = this.positions.length / 3;
    for (const index of isMirrored ? [...indices].reverse() : indices) this.indices.push(base + index);
  }

  private addVertices(part: Drawable, vertices: number[], matrix: Matrix4): void {
    const { positions, normals } = this;
    for (const vertex of vertices) positionOf(part, vertex).applyMatrix4(matrix).toArray(positions, positions.length);
    if (!part.geometry.hasAttribute('normal')) return;
    const turn = new Matrix3().getNormalMatrix(matrix);
    for (const vertex of vertices) normalOf(part, vertex).applyNormalMatrix(turn).toArray(normals, normals.length);
  }

  private copyAttributes(part: Drawable, vertices: number[]): void {
    for (const [name, values] of this.copied) {
      const attribute = part.geometry.getAttribute(name);
      for (const vertex of vertices) {
        for (let axis = 0; axis < attribute.itemSize; axis++) values.push(attribute.getComponent(vertex, axis));
      }
    }
  }
}
