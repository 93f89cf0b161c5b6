// What whole houses are dressed with. A part for a wall faces +Z, with the wall at z = 0.
import { Color } from 'three';
import { join, type Shape } from '../model/shape.ts';
import { lathe, polygon } from '../model/solids.ts';
import { PALETTE } from '../palette.ts';
import { PAINT, TONES } from './design.ts';
import { archLine, cuboid, mirrored, type Point, paintFacing, panel, prism, QUARTER_TURN, times } from './forms.ts';

const { timber, stone, darkStone } = TONES;
const { white, gold, leaf } = PALETTE;
export const PANE = 0x5c9fd0;
/** Trim is flat, in layers this far apart, which the depth buffer tells apart for as far as they can be made out. */
export const LAYER_M = 0.035;
const EAVES_M = 0.45;
const TILE_ROWS = 4;

export function shade(color: number, share: number): number {
  return new Color(color).multiplyScalar(share).getHex();
}

/** A convex outline, listed anticlockwise, on one of the layers of a wall. */
export function patch(color: number, outline: readonly Point[], layer = 1): Shape {
  return polygon(
    color,
    outline.map(([x, y]) => [x, y, layer * LAYER_M]),
  );
}

/** A flat timber from one point of a wall to another. */
export function beam([fromX, fromY]: Point, [toX, toY]: Point, width = 0.2, color: number = timber): Shape {
  return panel(color, width, Math.hypot(toX - fromX, toY - fromY))
    .turn(0, 0, Math.atan2(fromX - toX, toY - fromY))
    .move(fromX, fromY, LAYER_M);
}

/** A box with no face underneath, for what stands in or on another part. */
export function mass(color: number, width: number, height: number, depth: number): Shape {
  return cuboid(color, width, height, depth).cut(({ y }) => y < 0.001);
}

/** Its origin is the middle of its sill. */
export function casement(width = 0.9, height = 1.15): Shape {
  return join(
    panel(white, width + 0.2, height + 0.2).move(0, -0.1, LAYER_M),
    panel(PANE, width / 2 - 0.04, height * 0.58)
      .move(width / 4 + 0.02, 0, 2 * LAYER_M)
      .pair(),
    panel(TONES.glass, width, height * 0.42 - 0.08).move(0, height * 0.58 + 0.08, 2 * LAYER_M),
  );
}

export function shuttered(color: number): Shape {
  return join(casement(), panel(color, 0.38, 1.3).move(0.75, -0.08, LAYER_M).pair());
}

/** It hangs under a casement's sill. */
export function flowerBox(bloom: number): Shape {
  const trough = paintFacing(cuboid(timber, 1.2, 0.24, 0.3), leaf, ({ y }) => y > 0.5).cut(({ z }) => z < -0.14);
  const blooms = times(3, (index) =>
    lathe(index === 1 ? white : bloom, 4, [
      [0.14, 0.24],
      [0, 0.46],
    ])
      .scale(1.6, 1, 1)
      .move(0.36 * (index - 1), 0, 0),
  );
  return join(trough, ...blooms).move(0, -0.34, 0.15);
}

function archOutline(width: number, height: number): Point[] {
  const top = archLine(width / 2, width / 2, 4).map(([x, y]): Point => [x, y + height - width / 2]);
  return [[-width / 2, 0], [width / 2, 0], ...top];
}

export function arched(color: number, width: number, height: number, layer: number): Shape {
  return patch(color, archOutline(width, height), layer);
}

export function disc(color: number, radius: number, sides: number, layer: number): Shape {
  const rim = times(sides, (index): Point => {
    const angle = (2 * Math.PI * (index + 0.5)) / sides;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  return patch(color, rim, layer);
}

export function door(color: number): Shape {
  return join(
    prism(white, archOutline(1.5, 2.4), 4 * LAYER_M),
    arched(color, 1.16, 2.22, 3),
    disc(TONES.glass, 0.22, 6, 4).move(0, 1.65, 0),
    panel(gold, 0.1, 0.1).move(0.38, 1, 4 * LAYER_M),
  );
}

/** Puts what is drawn for a front wall on the right, back or left wall, `outM` from the middle. */
export function onWall(quarterTurns: number, outM: number, ...parts: Shape[]): Shape {
  return join(...parts)
    .move(0, 0, outM)
    .turn(0, quarterTurns * QUARTER_TURN, 0);
}

export function row(part: Shape, xs: readonly number[], y: number): Shape {
  return join(...xs.map((x) => part.move(x, y, 0)));
}

export function plinth(width: number, depth: number, height = 0.55): Shape {
  return cuboid(stone, width + 2 * LAYER_M, height, depth + 2 * LAYER_M);
}

/** Walls with a gable at each end of Z. */
export function gabled(width: number, eaves: number, rise: number, depth: number): Shape {
  const outline = mirrored([
    [width / 2, 0],
    [width / 2, eaves],
    [0, eaves + rise],
  ]);
  return prism(PAINT, outline, depth);
}

/** Lapped rows of tiles for `gabled` walls of the same size, with its origin at the height of their eaves. */
export function tiledRoof(color: number, width: number, rise: number, length: number): Shape {
  const reach = width / 2 + EAVES_M;
  const under = (x: number) => rise * (1 - (2 * x) / width);
  const steps = times(TILE_ROWS, (index): Point[] => {
    const x = reach * (1 - index / TILE_ROWS);
    const lap: Point = [x, under(x) + 0.32];
    return index === 0 ? [lap] : [[x, under(x) + 0.18], lap];
  });
  const outline = mirrored([[0, rise], [reach, under(reach)], ...steps.flat(), [0, rise + 0.22]]);
  const isOddRow = (x: number) => Math.floor((Math.abs(x) / reach) * TILE_ROWS) % 2 === 1;
  const tiles = prism(color, outline, length).paint(shade(color, 0.86), ({ x }) => isOddRow(x));
  return paintFacing(tiles, shade(color, 0.62), ({ y }) => y < 0.1);
}

export function chimney(height: number): Shape {
  const cap = paintFacing(cuboid(darkStone, 0.9, 0.25, 0.9), PALETTE.ink, ({ y }) => y > 0.5);
  return join(mass(stone, 0.7, height - 0.25, 0.7), cap.move(0, height - 0.25, 0));
}

/** A small gable with a window, whose front is at z = 0 and whose back is to be buried in a roof. */
export function dormer(roofColor: number): Shape {
  const roof = mirrored([
    [0, 1.7],
    [1, 1],
    [1, 1.18],
    [0, 1.92],
  ]);
  const cheeks = gabled(1.4, 1.2, 0.5, 2).move(0, 0, -1);
  return join(cheeks, prism(roofColor, roof, 2.2).move(0, 0, -0.9), casement(0.7, 0.75).move(0, 0.35, 0));
}
