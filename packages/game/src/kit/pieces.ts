import type { Vec3 } from '../math/vector.ts';
import * as buildings from './pieces-buildings.ts';
import { alongX, alongZ, box, moved, pair, standing, turned } from './pieces-forms.ts';
import * as parts from './pieces-parts.ts';
import * as stunts from './pieces-stunts.ts';

export interface Piece {
  /** The corner points of each convex part. A piece with none collides with nothing. */
  hulls: Vec3[][];
}

function solid(...hulls: Vec3[][]): Piece {
  return { hulls };
}

function post(radius: number, height: number): Vec3[] {
  return turned(8, [radius, 0], [radius, height]);
}

const WALL = solid(standing(4, 3, 0.3));
const ROAD = solid(standing(8, parts.ROAD_HEIGHT_M, 8));

/**
 * The built-in pieces, in metres at scale 1, each with its origin at the centre of its base and its front
 * toward +Z. The ramp and the stairs rise toward +Z. Leaves, cloth, water and paving collide with nothing.
 * Worlds store these names and rely on these sizes, so neither may change.
 */
export const PIECES = {
  block: solid(standing(1, 1, 1)),
  ramp: solid(alongX([-0.5, 0.5], [0, -0.5], [0, 0.5], [1, 0.5])),
  stairs: solid(...parts.stairs()),
  'ramp-corner': solid([...turned(4, [0.5, 0]), [0.5, 1, 0.5]]),
  cylinder: solid(turned(16, [0.5, 0], [0.5, 1])),
  spire: solid(turned(16, [0.5, 0], [0, 1])),
  sphere: solid(parts.sphere()),
  arch: solid(...parts.arch()),
  floor: solid(standing(4, 0.2, 4)),
  pillar: solid(post(0.36, 3)),
  ring: solid(...parts.ring()),

  wall: WALL,
  'wall-window': WALL,
  'wall-door': solid(...parts.doorway()),
  'wall-half': solid(standing(4, 1, 0.3)),
  'wall-post': solid(standing(0.4, 3, 0.4)),
  'fence-picket': solid(standing(4, 1, 0.12)),
  'fence-rail': solid(standing(4, 1, 0.16)),
  gate: solid(...parts.gate()),

  'roof-slope': solid(alongX([-2, 2], [0, -2.5], [0, 2.5], [0.08, 2.5], [2, -2.5])),
  'roof-gable': solid(alongZ(4, [-2.5, 0], [2.5, 0], [2.5, 0.08], [0, 2], [-2.5, 0.08])),
  'roof-gable-end': solid(alongZ(0.8, [-2.6, 0], [2.6, 0], [0, 2.2])),
  'roof-hip': solid(turned(4, [2.5, 0], [2.5, 0.08], [0, 2])),
  'roof-tower': solid(turned(4, [2.5, 0], [2.5, 0.1], [1.2, 1]), turned(8, [1.65, 0.3], [0, 5])),
  'roof-barrel': solid(...parts.barrelRoof()),
  'roof-barrel-end': solid(parts.barrelEnd()),
  chimney: solid(standing(0.7, 2.4, 0.7)),

  road: ROAD,
  'road-corner': solid(parts.bend(8, 5).flat()),
  'road-curve': solid(...parts.bend(16, 9)),
  'road-junction': ROAD,
  'road-crossroads': ROAD,
  'road-zebra': ROAD,
  path: solid(standing(2, 0.035, 4)),
  bridge: solid(...parts.bridge()),
  runway: solid(),
  paving: solid(),
  taxiway: solid(),

  'tree-pine': solid(post(0.25, 5)),
  'tree-round': solid(post(0.3, 4)),
  'tree-birch': solid(post(0.17, 4)),
  'tree-palm': solid(...parts.palm()),
  bush: solid(),
  flowers: solid(),
  'rock-round': solid(parts.rock(0.85, [0.95, 0], [1.05, 0.6], [0.55, 1.3])),
  'rock-tall': solid(parts.rock(0.8, [0.95, 0], [1, 1.3], [0.42, 3])),
  'rock-flat': solid(parts.rock(0.75, [1.65, 0], [1.5, 0.35], [1.05, 0.6])),
  log: solid(...parts.log()),
  stump: solid(turned(8, [0.4, 0], [0.33, 0.5])),
  hedge: solid(standing(4, 1.1, 0.9)),

  'lamp-street': solid(post(0.13, 4)),
  'lamp-garden': solid(standing(0.32, 1.1, 0.32)),
  bench: solid(...parts.bench()),
  table: solid(standing(1.8, 0.8, 1)),
  sign: solid(post(0.07, 2.2), box([-0.7, 0.7], [1.15, 1.98], [0.03, 0.13])),
  flag: solid(...parts.pole(6)),
  windsock: solid(...parts.pole(5)),
  fountain: solid(...parts.fountain()),
  stall: solid(...parts.stall()),
  pier: solid(...buildings.pier()),
  boat: solid(...buildings.boat()),
  parasol: solid(post(0.05, 2.8)),
  tent: solid(alongZ(3.2, [-1.5, 0], [1.5, 0], [1.25, 0.55], [0, 2], [-1.25, 0.55])),
  planter: solid(standing(2, 0.65, 0.9)),
  bunting: solid(...pair(moved(post(0.08, 6.1), 6, 0, 0))),
  'ramp-stunt': solid(...stunts.kicker()),
  pitch: solid(),
  goal: solid(...stunts.goal()),
  board: solid(standing(4, 0.75, 0.24)),

  crate: solid(standing(1, 1, 1)),
  barrel: solid(turned(8, [0.33, 0], [0.4, 0.5], [0.33, 1])),
  ball: solid(parts.sphere()),
  cone: solid([...turned(4, [0.25, 0], [0.25, 0.05]), ...turned(4, [0.035, 0.7])]),

  cottage: solid(...buildings.cottage()),
  'house-timber': solid(...buildings.timberHouse()),
  'house-shop': solid(...buildings.shop()),
  'house-tall': solid(...buildings.tallHouse()),
  'clock-tower': solid(...buildings.clockTower()),
  lighthouse: solid(...buildings.lighthouse()),
  windmill: solid(...buildings.windmill()),
  'control-tower': solid(...buildings.controlTower()),
  hangar: solid(...stunts.hangar()),
  lookout: solid(...stunts.lookout()),

  'grove-pine': solid(...buildings.grove()),
  'grove-round': solid(...buildings.grove()),
  'rock-arch': solid(...buildings.rockArch()),
  balloon: solid(...buildings.balloon()),
  plaza: solid(),
} satisfies Record<string, Piece>;

export type PieceName = keyof typeof PIECES;

export function isPieceName(asset: string): asset is PieceName {
  return Object.hasOwn(PIECES, asset);
}
