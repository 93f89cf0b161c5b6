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
/** Paving is no thicker than this. It collides with nothing, so what is put on it stands at its base. */
const PAVING_M = 0.032;
/** From a wall to the middle of its room. */
const ROOM_SEARCH_M = 2;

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
  const spot = spotBy(surface, piece, snap);
  const roof = snap !== 0 && piece.group === 'Roofs' ? onWalls(surface, piece, snap, around) : null;
  const heightM = snap !== 0 && isModular(piece.group) ? modularHeight(surface, piece, spot, around) : null;
  const place = roof ?? [spot[0], heightM ?? plainHeight(surface, piece, spot, around), spot[1]];
  return mapVector(place, roundLength);
}

function isSide({ object, normal }: Surface): boolean {
  return object !== null && Math.abs(normal[1]) < SIDE_NORMAL_Y;
}

function spotBy(surface: Surface, piece: Piece, snap: Snap): Spot {
  const reach = isSide(surface) ? 0.5 : 0;
  const along = (axis: 0 | 2) =>
    snapTo(surface.point[axis] + surface.normal[axis] * piece.size[axis] * reach, placeStep(snap, piece));
  return [along(0), along(2)];
}

/** A roof goes up on walls: at the spot near the pointer that has the most under it. A thin end stays where it is put. */
function onWalls({ point }: Surface, piece: Piece, snap: Snap, { neighbours }: Surroundings): Vec3 | null {
  const [widthM, , depthM] = piece.size;
  const step = placeStep(snap, piece);
  const shifts = Math.min(widthM, depthM) > ROOM_SEARCH_M ? [0, -ROOM_SEARCH_M, ROOM_SEARCH_M] : [0];
  const spots = shifts.flatMap((x) =>
    shifts.map((z): Spot => [snapTo(point[0] + x, step), snapTo(point[2] + z, step)]),
  );
  const rooms = spots.map(([x, z]) => {
    // An ellipse leaves out the corners, or the seam between two rooms would have the most walls.
    const isUnder = ({ position }: Neighbour) =>
      Math.hypot((position[0] - x) / (widthM / 2 + SLAB_M), (position[2] - z) / (depthM / 2 + SLAB_M)) <= 1;
    const walls = neighbours.filter((other) => other.group === 'Walls' && isUnder(other));
    return { x, z, walls, offM: Math.hypot(x - point[0], z - point[2]) };
  });
  const [room] = rooms.sort((first, second) => second.walls.length - first.walls.length || first.offM - second.offM);
  return room?.walls.length ? [room.x, Math.max(...room.walls.map(({ topY }) => topY)), room.z] : null;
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
  if (object.topY - object.position[1] <= PAVING_M) return object.position[1];
  return normal[1] <= -SIDE_NORMAL_Y ? point[1] - piece.size[1] : point[1];
}

function distanceM({ position }: Neighbour, [x, z]: Spot): number {
  return Math.hypot(position[0] - x, position[2] - z);
}
