/** Simpler versions of a mesh, for drawing it small. They reuse its vertices, so each is only a list of triangles. */
import type { Accessor, Primitive } from '@gltf-transform/core';
import { MeshoptSimplifier } from 'meshoptimizer';
import { BONES, type BoneName } from '../model/rig.ts';

await MeshoptSimplifier.ready;

/** How much a change counts, beside a change of shape: for each axis of the normal and the colour, and for the bone. */
const WEIGHTS = [0.15, 0.15, 0.15, 0.6, 0.6, 0.6, 0.2];

/** Simplifying stops at this share of the triangles, or before the change of shape, in metres, and traits passes `error`. */
interface Level {
  share: number;
  error: number;
  /** What hangs on this bone is left as it is. */
  keeps?: BoneName;
}

export const AVATAR_LEVELS: readonly Level[] = [
  { share: 0.55, error: 1, keeps: 'eyes' },
  { share: 0.21, error: 1 },
];

/** A vehicle's parts are simplified one by one, so each must stay close to where its neighbours end. */
export const VEHICLE_LEVELS: readonly Level[] = [
  { share: 0.6, error: 0.05 },
  { share: 0.3, error: 0.2 },
];

/**
 * Stores each level in the primitive's `extras.coarser`, which other viewers ignore. Each index is given as its step
 * from the one before, which compresses better.
 */
export function addCoarserLevels(primitive: Primitive, levels: readonly Level[]): void {
  const indices = Uint32Array.from(primitive.getIndices()?.getArray() ?? []);
  const positions = Float32Array.from(elementsOf(primitive.getAttribute('POSITION')).flat());
  const traits = traitsOf(primitive);
  const coarser = levels.map(({ share, error, keeps }) => {
    const [kept] = MeshoptSimplifier.simplifyWithAttributes(
      indices,
      positions,
      3,
      traits,
      WEIGHTS.length,
      WEIGHTS,
      keeps ? verticesOn(primitive, keeps) : null,
      3 * Math.floor((share * indices.length) / 3),
      error,
      ['Permissive', 'ErrorAbsolute'],
    );
    return Array.from(kept, (index, at) => index - (kept[at - 1] ?? 0));
  });
  primitive.setExtras({ coarser });
}

/** The bone is among them so that a limb keeps the vertices that it bends at. */
function traitsOf(primitive: Primitive): Float32Array {
  const colors = elementsOf(primitive.getAttribute('COLOR_0'));
  const joints = elementsOf(primitive.getAttribute('JOINTS_0'));
  const weights = elementsOf(primitive.getAttribute('WEIGHTS_0'));
  const traits = elementsOf(primitive.getAttribute('NORMAL')).flatMap((normal, vertex) => {
    const shares = (joints[vertex] ?? []).map((joint, slot) => joint * (weights[vertex]?.[slot] ?? 0));
    return [...normal, ...(colors[vertex] ?? [0, 0, 0]), shares.reduce((sum, share) => sum + share, 0)];
  });
  return Float32Array.from(traits);
}

function verticesOn(primitive: Primitive, bone: BoneName): Uint8Array {
  return Uint8Array.from(elementsOf(primitive.getAttribute('JOINTS_0')), ([joint]) =>
    Number(joint === BONES.indexOf(bone)),
  );
}

function elementsOf(accessor: Accessor | null): number[][] {
  if (!accessor) return [];
  return Array.from({ length: accessor.getCount() }, (_, index) => accessor.getElement(index, []));
}
