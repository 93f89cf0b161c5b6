import type { Terrain } from '@wingyard/game';
import { BufferGeometry, Float32BufferAttribute, MathUtils, Vector3 } from 'three';
import type { Patch } from './terrain-patches.ts';

/** A skirt hangs from each patch's edge, by this many of its cells, to hide cracks beside a coarser one. */
const SKIRT_CELLS = 1.5;

function sampleAt(terrain: Terrain, column: number, row: number): number {
  const last = terrain.samples - 1;
  return terrain.heights[MathUtils.clamp(row, 0, last) * terrain.samples + MathUtils.clamp(column, 0, last)] ?? 0;
}

/** The patch's grid in world space, inside one further ring of vertices that makes its skirt. */
export function createPatchGeometry(terrain: Terrain, patch: Patch, cells: number): BufferGeometry {
  const last = terrain.samples - 1;
  const { stride } = patch;
  const sampleOf = (first: number, step: number) => Math.min(last, first + MathUtils.clamp(step, 0, cells) * stride);
  const positions: number[] = [];
  const normals: number[] = [];
  const normal = new Vector3();

  for (let down = -1; down <= cells + 1; down++) {
    for (let across = -1; across <= cells + 1; across++) {
      const column = sampleOf(patch.column, across);
      const row = sampleOf(patch.row, down);
      const isSkirt = Math.min(across, down) < 0 || Math.max(across, down) > cells;
      const height = sampleAt(terrain, column, row) - (isSkirt ? SKIRT_CELLS * stride * terrain.cellM : 0);
      positions.push((column - last / 2) * terrain.cellM, height, (row - last / 2) * terrain.cellM);

      const fallX = sampleAt(terrain, column - 1, row) - sampleAt(terrain, column + 1, row);
      const fallZ = sampleAt(terrain, column, row - 1) - sampleAt(terrain, column, row + 1);
      normal.set(fallX, 2 * terrain.cellM, fallZ).normalize();
      normals.push(normal.x, normal.y, normal.z);
    }
  }

  const geometry = new BufferGeometry();
  geometry.setAttribute('position', new Float32BufferAttribute(positions, 3));
  geometry.setAttribute('normal', new Float32BufferAttribute(normals, 3));
  geometry.setIndex(gridTriangles(cells + 3));
  return geometry;
}

/** Split along the same diagonal as the ground that players collide with. */
function gridTriangles(side: number): number[] {
  const indices: number[] = [];
  for (let row = 0; row < side - 1; row++) {
    for (let column = 0; column < side - 1; column++) {
      const corner = row * side + column;
      const opposite = corner + side + 1;
      indices.push(corner, opposite - 1, opposite, corner, opposite, corner + 1);
    }
  }
  return indices;
}
