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
  const positions = corners.map((value) => Math.round(value * GRID_STEPS) / GRID_STEPS + 0);
  return tidy({ positions, indices: MeshoptSimplifier.generatePositionRemap(positions, 3) });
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
