import { MathUtils, type Vector3 } from 'three';
import { type Mesh, meshOf, type Vertex } from './mesh.ts';
import type { BoneName } from './rig.ts';
import { join, type Shape } from './shape.ts';

/** Wide enough for six-sided limbs to look round. */
const CREASE_ANGLE = MathUtils.degToRad(74);
/** How much darker a surface that faces straight down is painted, so that forms read under flat light. */
const UNDERSIDE_SHADE = 0.12;

/** A vertex follows `to` by `share`, from 0 to 1, and `from` by the rest. */
export interface Binding {
  from: BoneName;
  to: BoneName;
  share: number;
}

export interface Part {
  shape: Shape;
  bind: (position: Vector3) => Binding;
}

export type SkinnedVertex = Vertex & Binding;

/** Shapes that move with one bone. */
export function rigid(bone: BoneName, ...shapes: Shape[]): Part {
  return { shape: join(...shapes), bind: () => ({ from: bone, to: bone, share: 0 }) };
}

/** Shapes that bend from one bone to another, as the coordinate on `axis` goes from `start` to `end`. */
export function bending(
  [from, to]: [BoneName, BoneName],
  [axis, start, end]: ['y' | 'z', number, number],
  ...shapes: Shape[]
): Part {
  const shareAt = (position: Vector3) => MathUtils.clamp(MathUtils.inverseLerp(start, end, position[axis]), 0, 1);
  return { shape: join(...shapes), bind: (position) => ({ from, to, share: shareAt(position) }) };
}

/** Merges parts into one mesh. */
export function skinnedMeshOf(parts: readonly Part[]): Mesh<SkinnedVertex> {
  const merged: Mesh<SkinnedVertex> = { vertices: [], indices: [] };
  for (const { shape, bind } of parts) {
    const { vertices, indices } = meshOf(shape, CREASE_ANGLE);
    const first = merged.vertices.length;
    merged.indices.push(...indices.map((index) => first + index));
    for (const vertex of vertices) {
      vertex.color.multiplyScalar(1 - UNDERSIDE_SHADE * Math.max(0, -vertex.normal.y));
      merged.vertices.push({ ...vertex, ...bind(vertex.position) });
    }
  }
  return merged;
}
