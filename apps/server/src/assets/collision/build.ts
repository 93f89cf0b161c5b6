import { encodeCollisionMesh, longestSide, type Vec3 } from '@wingyard/game';
import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import type { Surface } from '../surface.ts';
import { hullPoints } from './hull.ts';
import { weld } from './mesh.ts';
import { simplify } from './simplify.ts';

/** What a model collides as, in the game's stored format. Points and lines are not solid. */
export async function buildCollisionMesh(surface: Surface): Promise<Uint8Array> {
  await MeshoptSimplifier.ready;
  const unit = longestSide(surface);
  const mesh = weld(fromBase(surface, unit));
  const { positions, indices } = simplify(mesh);
  const hull = hullPoints(mesh.positions, surface.size.map((side) => side / unit) as Vec3);
  return encodeCollisionMesh({ vertices: positions, triangles: indices, hull });
}

function fromBase({ corners, min, size }: Surface, unit: number): Float32Array {
  const base = [min[0] + size[0] / 2, min[1], min[2] + size[2] / 2];
  const moved = new Float32Array(corners.length);
  for (let at = 0; at < corners.length; at++) moved[at] = ((corners[at] as number) - (base[at % 3] as number)) / unit;
  return moved;
}
