import type { Terrain } from '@wingyard/game';
import { Box3, BufferGeometry, Float32BufferAttribute, MathUtils, Vector3 } from 'three';
import type { TerrainLevel } from './terrain-levels.ts';
import { type Patch, SPLIT_WITHIN_WIDTHS } from './terrain-patches.ts';
import { metresOf, sampleAt } from './terrain-samples.ts';

/** A skirt hangs from each patch's edge, by this many of its cells, to hide cracks beside a coarser one. */
const SKIRT_CELLS = 1.5;
/** Patches are chosen again when the viewer has moved this far. */
export const RECHOOSE_AFTER_M = 10;

/**
 * The patch's grid in world space, inside one further ring of vertices that makes its skirt. `coarser` holds each
 * vertex's height at the next three levels, and then the distance by which it must have reached the first of them.
 * Cells that lie wholly below `floorM` are left out.
 */
export function createPatchGeometry(
  terrain: Terrain,
  levels: readonly TerrainLevel[],
  patch: Patch,
  cells: number,
  floorM = Number.NEGATIVE_INFINITY,
): BufferGeometry {
  const { stride } = patch;
  const levelAfter = (steps: number) => levels[Math.min(Math.log2(stride) + steps, levels.length - 1)] as TerrainLevel;
  const sampleOf = (first: number, step: number) =>
    Math.min(terrain.samples - 1, first + MathUtils.clamp(step, 0, cells) * stride);
  const mergesAtM = 2 * SPLIT_WITHIN_WIDTHS * cells * stride * terrain.cellM;
  const positions: number[] = [];
  const coarser: number[] = [];
  const isAboveFloor: boolean[] = [];
  const normals: number[] = [];
  const normal = new Vector3();
  const point = new Vector3();
  const bounds = new Box3();

  for (let down = -1; down <= cells + 1; down++) {
    for (let across = -1; across <= cells + 1; across++) {
      const column = sampleOf(patch.column, across);
      const row = sampleOf(patch.row, down);
      const isSkirt = Math.min(across, down) < 0 || Math.max(across, down) > cells;
      const dropM = isSkirt ? SKIRT_CELLS * stride * terrain.cellM : 0;
      let topM = Number.NEGATIVE_INFINITY;
      for (let steps = 0; steps <= 3; steps++) {
        point.set(metresOf(terrain, column), levelAfter(steps).heightAt(column, row) - dropM, metresOf(terrain, row));
        bounds.expandByPoint(point);
        topM = Math.max(topM, point.y);
        if (steps === 0) positions.push(point.x, point.y, point.z);
        else coarser.push(point.y);
      }
      coarser.push(mergesAtM);
      isAboveFloor.push(topM >= floorM);

      const fallX = sampleAt(terrain, column - 1, row) - sampleAt(terrain, column + 1, row);
      const fallZ = sampleAt(terrain, column, row - 1) - sampleAt(terrain, column, row + 1);
      normal.set(fallX, 2 * terrain.cellM, fallZ).normalize();
      normals.push(normal.x, normal.y, normal.z);
    }
  }

  const geometry = new BufferGeometry();
  geometry.setAttribute('position', new Float32BufferAttribute(positions, 3));
  geometry.setAttribute('coarser', new Float32BufferAttribute(coarser, 4));
  geometry.setAttribute('normal', new Float32BufferAttribute(normals, 3));
  geometry.boundingBox = bounds;
  geometry.setIndex(gridTriangles(cells + 3, isAboveFloor));
  return geometry;
}

/** Split along the same diagonal as the ground that players collide with. */
function gridTriangles(side: number, isWanted: boolean[]): number[] {
  const indices: number[] = [];
  for (let row = 0; row < side - 1; row++) {
    for (let column = 0; column < side - 1; column++) {
      const corner = row * side + column;
      const opposite = corner + side + 1;
      if (!(isWanted[corner] || isWanted[corner + 1] || isWanted[opposite - 1] || isWanted[opposite])) continue;
      indices.push(corner, opposite - 1, opposite, corner, opposite, corner + 1);
    }
  }
  return indices;
}
