import { SEA_LEVEL_M, type Terrain } from '@wingyard/game';
import { BufferGeometry, Float32BufferAttribute } from 'three';

const TILE_CELLS = 16;
/** Beyond the terrain, the sea goes on in rings of tiles that reach this far out. */
const OPEN_SEA_RINGS_M = [100, 600, 4000];

/** The sea's surface, left out where it would lie wholly under the island: hidden pixels still cost time. */
export function createSeaGeometry(terrain: Terrain): BufferGeometry {
  const last = terrain.samples - 1;
  const outer = OPEN_SEA_RINGS_M.map((reachM) => Math.ceil(reachM / terrain.cellM));
  const inner = Array.from({ length: Math.ceil(last / TILE_CELLS) }, (_, tile) => tile * TILE_CELLS);
  /** The edges of the tiles along either axis, in samples. */
  const edges = [...outer.map((cells) => -cells).reverse(), ...inner, last, ...outer.map((cells) => last + cells)];
  const toMetres = (sample: number) => (sample - last / 2) * terrain.cellM;
  const positions = edges.flatMap((row) => edges.flatMap((column) => [toMetres(column), SEA_LEVEL_M, toMetres(row)]));

  const indices: number[] = [];
  for (const [down, row] of edges.slice(0, -1).entries()) {
    for (const [across, column] of edges.slice(0, -1).entries()) {
      if (isDry(terrain, column, row)) continue;
      const corner = down * edges.length + across;
      const opposite = corner + edges.length + 1;
      indices.push(corner, opposite - 1, opposite, corner, opposite, corner + 1);
    }
  }
  return new BufferGeometry().setAttribute('position', new Float32BufferAttribute(positions, 3)).setIndex(indices);
}

function isDry({ samples, heights }: Terrain, column: number, row: number): boolean {
  if (Math.min(column, row) < 0 || Math.max(column, row) >= samples - 1) return false;
  for (let down = row; down <= Math.min(samples - 1, row + TILE_CELLS); down++) {
    for (let across = column; across <= Math.min(samples - 1, column + TILE_CELLS); across++) {
      if ((heights[down * samples + across] ?? 0) <= SEA_LEVEL_M) return false;
    }
  }
  return true;
}
