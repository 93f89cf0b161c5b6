/** Says cheaply that no object is near a place, which is true of most places. It errs only toward "something may be". */
import { isPieceName, PIECES } from '../kit/pieces.ts';
import { quaternionFromEuler, rotate } from '../math/quaternion.ts';
import { AXES, offset, type Vec3 } from '../math/vector.ts';
import type { WorldObject } from '../protocol/world-object.ts';

const CELL_M = 16;
/** More than there are cells along one side of a world. */
const CELLS_IN_ROW = 4096;
/** Cells are worked out when first asked about. Past this many, all are forgotten. */
const MAX_CELLS = 32_768;
/** A cell with more objects than this is never clear, and a change that reaches more cells forgets them all. */
const MAX_OBJECTS_IN_CELL = 64;
const MAX_CELLS_TO_FORGET = 256;
/** For the engine's rounding. */
const SLACK_M = 0.01;

/** Most squares of this size have nothing within `OPEN_M` at any height. One byte each remembers that, near the origin. */
const SQUARE_M = 4;
const SQUARES_IN_ROW = 512;
const OPEN_M = 1;
const Square = { unknown: 0, open: 1, cluttered: 2 } as const;

/** Six numbers a box: its lowest corner, then its highest. */
type Boxes = readonly number[];

const NOTHING: Boxes = [];
const EVERYWHERE: Boxes = [-1, -1, -1, 1, 1, 1].map((sign) => sign * Number.POSITIVE_INFINITY);

export interface Solid {
  readonly object: WorldObject;
  /** No part of it is further than this from its position. */
  readonly radiusM: number;
}

/** The objects whose bounds reach over a square of the map, at any height. */
export type SolidsOver = (lowX: number, lowZ: number, sideM: number) => Solid[];

export class Clearance {
  readonly #solidsOver: SolidsOver;
  readonly #cells = new Map<number, Boxes>();
  readonly #squares = new Uint8Array(SQUARES_IN_ROW * SQUARES_IN_ROW);
  #areSquaresStale = false;
  readonly #boxesOfSolid = new WeakMap<Solid, Boxes[]>();

  constructor(solidsOver: SolidsOver) {
    this.#solidsOver = solidsOver;
  }

  /** Of the upright box that reaches `halfM` to each side of a point on the map. */
  isClear(x: number, z: number, halfM: number, lowY: number, highY: number): boolean {
    return (halfM <= OPEN_M && this.#isInOpenSquare(x, z)) || this.#meetsNoBox(x, z, halfM, lowY, highY);
  }

  #isInOpenSquare(x: number, z: number): boolean {
    const column = Math.floor(x / SQUARE_M);
    const row = Math.floor(z / SQUARE_M);
    const half = SQUARES_IN_ROW / 2;
    if (!(Math.abs(column) < half && Math.abs(row) < half)) return false;
    if (this.#areSquaresStale) this.#squares.fill(Square.unknown);
    this.#areSquaresStale = false;
    const index = (row + half) * SQUARES_IN_ROW + column + half;
    if (this.#squares[index] === Square.unknown) this.#squares[index] = this.#survey(column, row);
    return this.#squares[index] === Square.open;
  }

  #survey(column: number, row: number): number {
    const [x, z] = [(column + 0.5) * SQUARE_M, (row + 0.5) * SQUARE_M];
    const isOpen = this.#meetsNoBox(x, z, SQUARE_M / 2 + OPEN_M + SLACK_M, -Infinity, Infinity);
    return isOpen ? Square.open : Square.cluttered;
  }

  #meetsNoBox(x: number, z: number, halfM: number, lowY: number, highY: number): boolean {
    for (let row = cellAt(z - halfM); row <= cellAt(z + halfM); row++) {
      for (let column = cellAt(x - halfM); column <= cellAt(x + halfM); column++) {
        const boxes = this.#cells.get(row * CELLS_IN_ROW + column) ?? this.#chart(column, row);
        for (let at = 0; at < boxes.length; at += 6) {
          const isApart =
            (boxes[at] as number) > x + halfM ||
            (boxes[at + 3] as number) < x - halfM ||
            (boxes[at + 2] as number) > z + halfM ||
            (boxes[at + 5] as number) < z - halfM;
          if (!isApart && (boxes[at + 1] as number) <= highY && (boxes[at + 4] as number) >= lowY) return false;
        }
      }
    }
    return true;
  }

  /** Call when it is placed, and when it is removed. */
  forgetRound({ object: { position }, radiusM }: Solid): void {
    const [x, , z] = position;
    this.#areSquaresStale = true;
    // The engine's bounds of a turned shape reach further than the shape does.
    const reachM = 2 * radiusM + CELL_M;
    if (((2 * reachM) / CELL_M) * ((2 * reachM) / CELL_M) > MAX_CELLS_TO_FORGET) this.#cells.clear();
    if (this.#cells.size === 0) return;
    for (let row = cellAt(z - reachM); row <= cellAt(z + reachM); row++) {
      for (let column = cellAt(x - reachM); column <= cellAt(x + reachM); column++)
        this.#cells.delete(row * CELLS_IN_ROW + column);
    }
  }

  #chart(column: number, row: number): Boxes {
    const solids = this.#solidsOver(column * CELL_M, row * CELL_M, CELL_M);
    const isOverCell = ([lowX = 0, , lowZ = 0, highX = 0, , highZ = 0]: Boxes) =>
      cellAt(lowX) <= column && cellAt(highX) >= column && cellAt(lowZ) <= row && cellAt(highZ) >= row;
    const boxes =
      solids.length > MAX_OBJECTS_IN_CELL
        ? EVERYWHERE
        : solids.flatMap((solid) => this.#boxesOf(solid).filter(isOverCell).flat());
    if (this.#cells.size >= MAX_CELLS) this.#cells.clear();
    this.#cells.set(row * CELLS_IN_ROW + column, boxes.length > 0 ? boxes : NOTHING);
    return boxes;
  }

  #boxesOf(solid: Solid): Boxes[] {
    const boxes = this.#boxesOfSolid.get(solid) ?? pointsOfParts(solid).map(boxRound);
    this.#boxesOfSolid.set(solid, boxes);
    return boxes;
  }
}

function cellAt(coordinate: number): number {
  return Math.floor(coordinate / CELL_M);
}

/** A piece has a box for each part, so that the ground between a grove's trunks is clear. */
function pointsOfParts({ object, radiusM }: Solid): Vec3[][] {
  const { asset, position, rotation, scale, collision } = object;
  if (!isPieceName(asset)) return [[offset(position, [1, 1, 1], -radiusM), offset(position, [1, 1, 1], radiusM)]];
  const { hulls } = PIECES[asset];
  const turn = quaternionFromEuler(rotation);
  const placed = ([x, y, z]: Readonly<Vec3>) =>
    offset(position, rotate(turn, [x * scale[0], y * scale[1], z * scale[2]]));
  return (collision === 'hull' ? [hulls.flat()] : hulls).map((hull) => hull.map(placed));
}

function boxRound(points: Vec3[]): number[] {
  const along = AXES.map((axis) => points.map((point) => point[axis]));
  return [
    ...along.map((values) => Math.min(...values) - SLACK_M),
    ...along.map((values) => Math.max(...values) + SLACK_M),
  ];
}
