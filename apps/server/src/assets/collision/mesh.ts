/** Indexed triangles on the grid of the stored collision mesh. */
import { MeshoptSimplifier } from 'meshoptimizer/simplifier';

/** The steps in a unit of `encodeCollisionMesh`. As a power of two, it leaves every step exact in a 32-bit float. */
const GRID_STEPS = 16_384;

export interface Mesh {
  positions: Float32Array;
  indices: Uint32Array;
}

/** Takes nine numbers for each triangle. Corners that round to the same place become one vertex. */
export function weld(corners: Float32Array): Mesh {
  const positions = new Float32Array(corners.length);
  for (let at = 0; at < corners.length; at++) {
    positions[at] = Math.round((corners[at] as number) * GRID_STEPS) / GRID_STEPS + 0;
  }
  return tidy({ positions, indices: withoutRepeats(MeshoptSimplifier.generatePositionRemap(positions, 3)) });
}

/** A face that is drawn once for each side is solid once, and the simplifier could not move its edges otherwise. */
function withoutRepeats(indices: Uint32Array): Uint32Array {
  // The kept triangles are chained by their highest vertex, which few of them share.
  const latest = new Int32Array(indices.length).fill(-1);
  const earlier = new Int32Array(indices.length / 3);
  let end = 0;
  for (let first = 0; first < indices.length; first += 3) {
    const highest = Math.max(indices[first] as number, indices[first + 1] as number, indices[first + 2] as number);
    let other = latest[highest] as number;
    while (other !== -1 && !hasCornersOf(indices, other, first)) other = earlier[other / 3] as number;
    if (other !== -1) continue;
    earlier[end / 3] = latest[highest] as number;
    latest[highest] = end;
    for (let corner = first; corner < first + 3; corner++) indices[end++] = indices[corner] as number;
  }
  return indices.subarray(0, end);
}

/** Each triangle is given by the place of its first index. */
function hasCornersOf(indices: Uint32Array, triangle: number, other: number): boolean {
  for (let corner = other; corner < other + 3; corner++) {
    const vertex = indices[corner];
    if (vertex !== indices[triangle] && vertex !== indices[triangle + 1] && vertex !== indices[triangle + 2])
      return false;
  }
  return true;
}

/** Drops the triangles with no area, and the vertices that nothing uses. */
export function tidy(mesh: Mesh): Mesh {
  const renumbered = new Int32Array(mesh.positions.length / 3).fill(-1);
  const positions = new Float32Array(mesh.positions.length);
  const indices = new Uint32Array(mesh.indices.length);
  let vertexCount = 0;
  let indexCount = 0;
  for (let first = 0; first < mesh.indices.length; first += 3) {
    if (triangleArea(mesh, first) === 0) continue;
    for (let corner = first; corner < first + 3; corner++) {
      const vertex = mesh.indices[corner] as number;
      if (renumbered[vertex] === -1) {
        positions.set(mesh.positions.subarray(vertex * 3, vertex * 3 + 3), vertexCount * 3);
        renumbered[vertex] = vertexCount++;
      }
      indices[indexCount++] = renumbered[vertex] as number;
    }
  }
  return { positions: positions.slice(0, vertexCount * 3), indices: indices.slice(0, indexCount) };
}

export function surfaceArea(mesh: Mesh): number {
  let area = 0;
  for (let first = 0; first < mesh.indices.length; first += 3) area += triangleArea(mesh, first);
  return area;
}

function triangleArea(mesh: Mesh, first: number): number {
  const ax = edge(mesh, first, 1, 0);
  const ay = edge(mesh, first, 1, 1);
  const az = edge(mesh, first, 1, 2);
  const bx = edge(mesh, first, 2, 0);
  const by = edge(mesh, first, 2, 1);
  const bz = edge(mesh, first, 2, 2);
  return Math.sqrt((ay * bz - az * by) ** 2 + (az * bx - ax * bz) ** 2 + (ax * by - ay * bx) ** 2) / 2;
}

/** From a triangle's first corner to another, along one axis. */
function edge({ positions, indices }: Mesh, first: number, corner: number, axis: number): number {
  const from = (indices[first] as number) * 3 + axis;
  const to = (indices[first + corner] as number) * 3 + axis;
  return (positions[to] as number) - (positions[from] as number);
}
