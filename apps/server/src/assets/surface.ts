/** Puts every drawn vertex where a viewer would, with instances and the rest pose, and with no clips or morphs. */
import { type Accessor, MathUtils } from '@gltf-transform/core';
import { Denial, type Vec3 } from '@wingyard/game';
import { type DrawnPart, hasSurface, MODE, totalTriangles } from './drawn-parts.ts';
import { damaged, type Gltf, INSTANCING, itemAt } from './gltf.ts';
import { addTransformed, compose, type Matrix, mirrors, multiply } from './matrix.ts';

/** Viewers work in 32-bit floats, and square their lengths. */
const MAX_COORDINATE = 1e15;
const MIN_LONGEST_SIDE = 1e-9;

export interface Surface {
  /** Nine numbers for each triangle, in world space. */
  corners: Float64Array;
  min: Vec3;
  size: Vec3;
}

export interface DecodedModel {
  json: Gltf;
  accessors: Accessor[];
  worldMatrices: Matrix[];
}

/** Gives a vertex's place in the world. Its next call overwrites the result. */
type Placer = (vertex: number) => Vec3;

export function traceSurface(model: DecodedModel, parts: DrawnPart[]): Surface {
  const corners = new Float64Array(totalTriangles(parts) * 9);
  const box = new Box();
  const skins = new Map<number, Matrix[]>();
  let end = 0;
  for (const part of parts) {
    const indices = indicesOf(model, part);
    const count = hasSurface(part) ? part.triangles * 3 : part.corners;
    for (let instance = 0; instance < part.instances && count > 0; instance++) {
      const matrix = instanceMatrix(model, part, instance);
      const place = placerOf(model, part, matrix, skins);
      const cornerAt = cornerOrder(part, mirrors(matrix));
      for (let step = 0; step < count; step++) {
        const point = place(indices ? (indices[cornerAt(step)] as number) : cornerAt(step));
        box.add(point);
        if (part.triangles === 0) continue;
        for (let axis = 0; axis < 3; axis++) corners[end++] = point[axis] as number;
      }
    }
  }
  return { corners, ...box.measure() };
}

class Box {
  readonly #min: Vec3 = [Infinity, Infinity, Infinity];
  readonly #max: Vec3 = [-Infinity, -Infinity, -Infinity];

  /** One NaN spoils the box for good, which is how `measure` finds it. */
  add(point: Vec3): void {
    for (let axis = 0; axis < 3; axis++) {
      this.#min[axis] = Math.min(this.#min[axis] as number, point[axis] as number);
      this.#max[axis] = Math.max(this.#max[axis] as number, point[axis] as number);
    }
  }

  measure(): { min: Vec3; size: Vec3 } {
    const ends = [...this.#min, ...this.#max];
    if (!ends.every(Number.isFinite)) throw damaged('some of its positions are not finite numbers');
    if (ends.some((value) => Math.abs(value) > MAX_COORDINATE)) {
      throw new Denial('limit', `The model reaches past the limit of ${MAX_COORDINATE.toExponential()} units.`);
    }
    const size = this.#max.map((value, axis) => value - (this.#min[axis] as number) + 0) as Vec3;
    if (Math.max(...size) < MIN_LONGEST_SIDE) throw new Denial('invalid', 'The model has no size: it is one point.');
    // Adding zero turns -0, which JSON cannot hold, into 0.
    return { min: this.#min.map((value) => value + 0) as Vec3, size };
  }
}

/** Maps the corners of plain triangles, three by three, to places in the primitive's own list. */
function cornerOrder(part: DrawnPart, mirrored: boolean): (step: number) => number {
  if (!hasSurface(part)) return (step) => step;
  const { mode } = part.primitive;
  return (step) => {
    const triangle = Math.floor(step / 3);
    const reversed = mirrored !== (mode === MODE.strip && triangle % 2 === 1);
    const corner = reversed ? 2 - (step % 3) : step % 3;
    if (mode === MODE.strip) return triangle + corner;
    if (mode === MODE.fan) return corner === 0 ? 0 : triangle + corner;
    return triangle * 3 + corner;
  };
}

function indicesOf(model: DecodedModel, { primitive }: DrawnPart): ArrayLike<number> | null {
  return accessorOf(model, primitive.indices, 'SCALAR')?.getArray() ?? null;
}

function instanceMatrix(model: DecodedModel, { node, nodeIndex }: DrawnPart, instance: number): Matrix {
  const world = itemAt(model.worldMatrices, nodeIndex, 'node');
  const lists = node.extensions?.[INSTANCING]?.attributes;
  if (!lists) return world;
  const read = (name: string, type: string) => accessorOf(model, lists[name], type)?.getElement<number[]>(instance, []);
  return multiply(world, compose(read('TRANSLATION', 'VEC3'), read('ROTATION', 'VEC4'), read('SCALE', 'VEC3')));
}

function placerOf(model: DecodedModel, part: DrawnPart, matrix: Matrix, skins: Map<number, Matrix[]>): Placer {
  const { attributes } = part.primitive;
  const positions = accessorOf(model, attributes.POSITION, 'VEC3') as Accessor;
  const count = positions.getCount();
  const pose = poserOf(model, part, skins);
  const local: Vec3 = [0, 0, 0];
  const world: Vec3 = [0, 0, 0];
  const read = readerOf(positions);
  return (vertex) => {
    if (!(vertex >= 0 && vertex < count)) throw damaged(`a mesh of ${count} vertices refers to vertex ${vertex}`);
    read(vertex, local);
    for (let axis = 0; axis < 3; axis++) world[axis] = 0;
    if (pose) pose(world, local, vertex);
    else addTransformed(world, matrix, local, 1);
    return world;
  };
}

/** A skinned mesh follows its joints alone, and not its own node. */
function poserOf(model: DecodedModel, { node, primitive }: DrawnPart, skins: Map<number, Matrix[]>) {
  if (node.skin === undefined) return undefined;
  const joints = accessorOf(model, primitive.attributes.JOINTS_0, 'VEC4');
  const weights = accessorOf(model, primitive.attributes.WEIGHTS_0, 'VEC4');
  if (!joints || !weights) return undefined;
  const matrices = skins.get(node.skin) ?? jointMatrices(model, node.skin);
  skins.set(node.skin, matrices);
  const [readJoints, readWeights] = [readerOf(joints), readerOf(weights)];
  const pulling: number[] = [];
  const pulls: number[] = [];
  return (world: Vec3, local: Vec3, vertex: number) => {
    readJoints(vertex, pulling);
    readWeights(vertex, pulls);
    const total = pulls.reduce((sum, pull) => sum + pull);
    // As in the page, a vertex without weights follows its first joint.
    if (total === 0) pulls[0] = 1;
    for (const [slot, pull] of pulls.entries()) {
      if (pull === 0) continue;
      addTransformed(world, itemAt(matrices, pulling[slot] as number, 'joint'), local, pull / (total || 1));
    }
  };
}

function jointMatrices(model: DecodedModel, skinIndex: number): Matrix[] {
  const { joints, inverseBindMatrices } = itemAt(model.json.skins, skinIndex, 'skin');
  const inverses = accessorOf(model, inverseBindMatrices, 'MAT4');
  return joints.map((joint, index) => {
    const world = itemAt(model.worldMatrices, joint, 'node');
    return inverses ? multiply(world, inverses.getElement<number[]>(index, [])) : world;
  });
}

/** The accessor's `getElement`, without the look-ups that it repeats on each of millions of calls. */
function readerOf(accessor: Accessor): (index: number, into: number[]) => void {
  const values = accessor.getArray() ?? [];
  const width = accessor.getElementSize();
  const type = accessor.getComponentType();
  const normalized = accessor.getNormalized();
  return (index, into) => {
    for (let slot = 0; slot < width; slot++) {
      const value = values[index * width + slot] ?? Number.NaN;
      into[slot] = normalized ? MathUtils.decodeNormalizedInt(value, type) : value;
    }
  };
}

function accessorOf(model: DecodedModel, index: number | undefined, type: string): Accessor | undefined {
  if (index === undefined) return undefined;
  const accessor = itemAt(model.accessors, index, 'accessor');
  if (accessor.getType() !== type) throw damaged(`accessor ${index} is a ${accessor.getType()}, not a ${type}`);
  return accessor;
}
