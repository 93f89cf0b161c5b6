/** Where a piece comes to rest when it is put on a surface. With snapping on, modular pieces find their neighbours. */
import type { Vec3 } from '@wingyard/game';
import type { Group } from './catalog.ts';
import { roundLength, snapTo } from './numbers.ts';
import { isModular, type Piece, placeStep, type Snap } from './snapping.ts';
import { mapVector } from './transform.ts';

/** A surface whose normal is flatter than this is a side. */
const SIDE_NORMAL_Y = 0.5;
/** A modular piece on the ground takes a neighbour's height if that is this close. */
const LEVELLING_M = 0.5;
/** A floor or a road is no thicker than this. */
const SLAB_M = 0.25;

export interface Neighbour {
  group: Group;
  position: Vec3;
  topY: number;
}

export interface Surface {
  point: Vec3;
  normal: Vec3;
  /** Null for the ground. */
  object: Neighbour | null;
}

export interface Surroundings {
  heightAt(x: number, z: number): number;
  /** The modular pieces nearby. */
  neighbours: readonly Neighbour[];
}

type Spot = [x: number, z: number];

/** The piece's origin: on top of the surface, or against its side. */
export function restOn(surface: Surface, piece: Piece, snap: Snap, around: Surroundings): Vec3 {
  const spot = spotBy(surface, piece, snap, 1);
  const roof = snap !== 0 && piece.group === 'Roofs' ? onWalls(surface, piece, snap, around) : null;
  const heightM = snap !== 0 && isModular(piece.group) ? modularHeight(surface, piece, spot, around) : null;
  const place = roof ?? [spot[0], heightM ?? plainHeight(surface, piece, spot, around), spot[1]];
  return mapVector(place, roundLength);
}

function isSide({ object, normal }: Surface): boolean {
  return object !== null && Math.abs(normal[1]) < SIDE_NORMAL_Y;
}

/** `side` is 1 for in front of an upright surface, and -1 for behind it. */
function spotBy(surface: Surface, piece: Piece, snap: Snap, side: number): Spot {
  const reach = isSide(surface) ? side / 2 : 0;
  const along = (axis: 0 | 2) =>
    snapTo(surface.point[axis] + surface.normal[axis] * piece.size[axis] * reach, placeStep(snap, piece));
  return [along(0), along(2)];
}

/** A roof goes up on the walls around it, on whichever side of a wall has more of them. */
function onWalls(surface: Surface, piece: Piece, snap: Snap, { neighbours }: Surroundings): Vec3 | null {
  const reachM = Math.max(piece.size[0], piece.size[2]) / 2;
  const roomAt = (spot: Spot) => {
    const walls = neighbours.filter((other) => other.group === 'Walls' && distanceM(other, spot) <= reachM);
    return { spot, walls };
  };
  const front = roomAt(spotBy(surface, piece, snap, 1));
  const back = roomAt(spotBy(surface, piece, snap, -1));
  const { spot, walls } = back.walls.length > front.walls.length ? back : front;
  return walls.length > 0 ? [spot[0], Math.max(...walls.map(({ topY }) => topY)), spot[1]] : null;
}

/** Null where it has no reason to differ from the plain height. */
function modularHeight(surface: Surface, piece: Piece, spot: Spot, around: Surroundings): number | null {
  const { object, point } = surface;
  if (!object) {
    const groundM = around.heightAt(...spot);
    const level = around.neighbours.filter(({ position }) => Math.abs(position[1] - groundM) <= LEVELLING_M);
    return level.sort((first, second) => distanceM(first, spot) - distanceM(second, spot))[0]?.position[1] ?? null;
  }
  const baseY = object.position[1];
  const isOnSlab = object.topY - baseY <= SLAB_M;
  const isLikeSlab = piece.group === object.group && piece.size[1] <= SLAB_M;
  if (isOnSlab && (piece.group === 'Walls' || isLikeSlab)) return baseY;
  if (!isSide(surface)) return null;
  if (piece.size[1] <= SLAB_M) return point[1] > (baseY + object.topY) / 2 ? object.topY : baseY;
  return baseY + Math.max(0, Math.floor((point[1] - baseY) / piece.size[1])) * piece.size[1];
}

function plainHeight(surface: Surface, piece: Piece, spot: Spot, around: Surroundings): number {
  const { object, point, normal } = surface;
  if (!object) return around.heightAt(...spot);
  return normal[1] <= -SIDE_NORMAL_Y ? point[1] - piece.size[1] : point[1];
}

function distanceM({ position }: Neighbour, [x, z]: Spot): number {
  return Math.hypot(position[0] - x, position[2] - z);
}
