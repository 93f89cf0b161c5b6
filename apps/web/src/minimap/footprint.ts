/** What a placed object looks like from above. */
import { KIT, type KitPiece } from '@wingyard/art/catalog';
import { isProp, type WorldObject } from '@wingyard/game';
import type { Patch } from './ground.ts';

export const MAP_COLORS = {
  road: '#66707f',
  runway: '#434c5c',
  path: '#ead7ab',
  building: '#d9603f',
  tree: '#3a8a52',
  pitch: '#4fae52',
  rock: '#a9a39c',
  other: '#e6d8b8',
};

export interface Footprint {
  readonly object: WorldObject;
  readonly shape: 'box' | 'runway' | 'disc' | 'grove' | 'bend';
  readonly color: string;
  /** Its size at scale 1, along its own X and Z. */
  readonly widthM: number;
  readonly depthM: number;
  /** No part of it is further than this from its position. */
  readonly reachM: number;
  /** Higher things are drawn over lower ones. */
  readonly topM: number;
}

/** Benches, lamps and the like would only be specks. */
const MIN_AREA_M2 = 3.5;
const PIECES = new Map(KIT.map((piece) => [piece.id, piece]));
const BENDS = new Set(['road-corner', 'road-curve']);
const ROUND = /^(tree-|rock-(round|tall)|cylinder|spire|sphere|fountain|plaza|parasol|balloon|lighthouse|windmill)/;
const PAVED = new Set(['path', 'paving', 'plaza', 'pier']);
const ROOFED = new Set(['tent', 'stall', 'parasol', 'balloon']);

function colorOf({ asset, tint }: WorldObject, group: KitPiece['group'] | undefined): string {
  if (asset === 'runway') return MAP_COLORS.runway;
  if (asset === 'pitch') return tint ?? MAP_COLORS.pitch;
  if (PAVED.has(asset)) return MAP_COLORS.path;
  if (group === 'Roads') return MAP_COLORS.road;
  if (asset.startsWith('rock-')) return MAP_COLORS.rock;
  if (group === 'Nature' || asset.startsWith('grove-')) return MAP_COLORS.tree;
  if (group === 'Buildings' || group === 'Roofs' || ROOFED.has(asset)) return MAP_COLORS.building;
  return tint ?? MAP_COLORS.other;
}

function shapeOf(asset: string): Footprint['shape'] {
  if (asset === 'runway') return 'runway';
  if (asset.startsWith('grove-')) return 'grove';
  if (BENDS.has(asset)) return 'bend';
  return ROUND.test(asset) ? 'disc' : 'box';
}

/** Null for what is too small to show or of unknown size, and for a prop, which may be elsewhere. */
export function footprintOf(object: WorldObject, uploadSize?: readonly [number, number, number]): Footprint | null {
  const piece = PIECES.get(object.asset);
  const size = piece?.size ?? uploadSize;
  if (!size || isProp(object)) return null;
  const [widthM, heightM, depthM] = size;
  const [scaleX, scaleY, scaleZ] = object.scale;
  if (widthM * scaleX * depthM * scaleZ < MIN_AREA_M2) return null;
  return {
    object,
    shape: shapeOf(object.asset),
    color: colorOf(object, piece?.group),
    widthM,
    depthM,
    reachM: Math.hypot(widthM * scaleX, depthM * scaleZ) / 2,
    topM: object.position[1] + heightM * scaleY,
  };
}

export function touches({ object, reachM }: Footprint, patch: Patch): boolean {
  const halfM = patch.sizeM / 2;
  const eastM = Math.abs(-object.position[0] - patch.east - halfM);
  const southM = Math.abs(-object.position[2] - patch.south - halfM);
  return Math.max(eastM, southM) <= halfM + reachM;
}
