/** Brings a mesh within the triangle limit. Lengths are shares of the model's longest side. */
import { COLLISION_MESH_LIMITS } from '@wingyard/game';
import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { type Mesh, surfaceArea, tidy, weld } from './mesh.ts';

const MAX_INDICES = COLLISION_MESH_LIMITS.triangles * 3;
/** 5 mm on a house of 10 m. What stays within it is always taken off. */
const UNNOTICED_ERROR = 0.0005;
/** How far the surface may move for the sake of the limit. */
const TOLERATED_ERROR = 0.02;
/** Small separate pieces shrink to nothing within any error, and a model may be made of nothing else. */
const MIN_KEPT_AREA_SHARE = 0.5;
/** Cells along the longest side, finest first. */
const WRAP_RESOLUTIONS = [96, 48, 24, 12, 6];

export function simplify(mesh: Mesh): Mesh {
  const minArea = surfaceArea(mesh) * MIN_KEPT_AREA_SHARE;
  const isFaithful = (simpler: Mesh) => fits(simpler) && surfaceArea(simpler) >= minArea;
  const fine = collapse(mesh, 0, UNNOTICED_ERROR);
  if (isFaithful(fine)) return fine;
  const coarse = collapse(mesh, MAX_INDICES, TOLERATED_ERROR);
  return isFaithful(coarse) ? coarse : wrap(mesh);
}

/** For a soup of triangles or a crowd of pieces: one skin around them, as fine as the limit allows. */
function wrap({ indices, positions }: Mesh): Mesh {
  for (const resolution of WRAP_RESOLUTIONS) {
    const skin = weld(MeshoptSimplifier.remesh(indices, positions, 3, resolution, ['Shell']));
    const simpler = collapse(skin, MAX_INDICES, 1 / resolution);
    if (fits(simpler) && surfaceArea(simpler) >= surfaceArea(skin) * MIN_KEPT_AREA_SHARE) return simpler;
  }
  const [clustered] = MeshoptSimplifier.simplifySloppy(indices, positions, 3, null, MAX_INDICES, 1);
  return tidy({ positions, indices: clustered });
}

/** Merges vertices into their neighbours, so that those left are still on the grid. */
function collapse(mesh: Mesh, targetIndices: number, maxError: number): Mesh {
  const { positions, indices } = mesh;
  if (indices.length <= targetIndices) return mesh;
  const [simpler] = MeshoptSimplifier.simplify(indices, positions, 3, targetIndices, maxError, ['ErrorAbsolute']);
  return tidy({ positions, indices: simpler });
}

function fits({ indices }: Mesh): boolean {
  return indices.length <= MAX_INDICES;
}
