// Whole houses, solid all through, with the door toward +Z. Their paint is their plaster.
import { join, type Shape } from '../model/shape.ts';
import { PALETTE } from '../palette.ts';
import { type Designs, PAINT, TONES } from './design.ts';
import {
  beam,
  casement,
  chimney,
  disc,
  door,
  dormer,
  flowerBox,
  gabled,
  LAYER_M,
  onWall,
  PANE,
  plinth,
  row,
  shuttered,
  tiledRoof,
} from './facade.ts';
import { cuboid, mirrored, type Point, panel, prism, QUARTER_TURN, times } from './forms.ts';

const { plaster, tile, timber, glass } = TONES;
const { white, teal, red, blue, pine, gold } = PALETTE;
const PINK = 0xff7fa8;
const SLATE = 0x5f7fb8;
const RUST = 0xc9503f;

function porthole(): Shape {
  return join(disc(white, 0.5, 8, 1), disc(PANE, 0.37, 8, 2));
}

function cottage(): Shape {
  const body = join(gabled(5.2, 3, 2.5, 6), tiledRoof(tile, 5.2, 2.5, 6.8).move(0, 3, 0));
  const window = shuttered(teal);
  const end = [window.move(0, 1.1, 0), porthole().move(0, 3.9, 0), beam([-2.6, 2.95], [2.6, 2.95])];
  return join(
    body.turn(0, QUARTER_TURN, 0),
    plinth(6, 5.2),
    onWall(0, 2.6, door(red), row(join(window, flowerBox(PINK)), [-1.9, 1.9], 1.1)),
    onWall(2, 2.6, row(window, [-1.5, 1.5], 1.1)),
    onWall(1, 3, ...end),
    onWall(3, 3, ...end),
    dormer(tile).move(0, 3.4, 2.3),
    chimney(2.2).move(1.9, 4.2, -0.8),
  );
}

/** Posts, rails and corner braces for one upper storey of 2.8 m. */
function framing(width: number, posts: number[]): Shape {
  const end = width / 2 - 0.1;
  return join(
    ...[0.1, 2.7].map((y) => beam([-width / 2, y], [width / 2, y])),
    ...[-end, ...posts, end].map((x) => beam([x, 0.2], [x, 2.6])),
    beam([end - 0.1, 0.2], [end - 0.8, 2.6], 0.16).pair(),
  );
}

/** Its upper storey is timber-framed, and juts out over the street. */
function timberHouse(): Shape {
  const upperWindow = join(casement(), flowerBox(red));
  const gable = [
    framing(6.4, [0]),
    beam([0, 4.6], [0, 6.1]),
    beam([-1.5, 4.5], [1.5, 4.5]),
    beam([2, 2.8], [1, 4.4], 0.16).pair(),
    porthole().move(0, 3.65, 0),
  ];
  const flank = [framing(7, [0]), row(casement(), [-1.3, 1.3], 0.95)];
  const upper = join(
    gabled(6.4, 2.8, 3.4, 7),
    tiledRoof(RUST, 6.4, 3.4, 7.8).move(0, 2.8, 0),
    onWall(0, 3.5, ...gable, row(upperWindow, [-1.15, 1.15], 0.95)),
    onWall(2, 3.5, ...gable, row(casement(), [-1.15, 1.15], 0.95)),
    onWall(1, 3.2, ...flank),
    onWall(3, 3.2, ...flank),
    chimney(2.6).move(1.5, 4.1, -1.6),
  );
  const window = shuttered(pine);
  return join(
    cuboid(PAINT, 6, 3, 6.4),
    plinth(6, 6.4, 0.8),
    onWall(0, 3.2, door(pine).move(-1.4, 0, 0), window.move(1.3, 1.2, 0)),
    ...[1, 3].map((side) => onWall(side, 3, window.move(0, 1.2, 0))),
    onWall(2, 3.2, window.move(0, 1.2, 0)),
    upper.move(0, 3, 0),
  );
}

function awning(): Shape {
  const section: Point[] = [
    [0, 3.2],
    [1.3, 2.65],
    [1.3, 2.4],
    [0, 2.95],
  ];
  const stripe = (index: number) =>
    prism(index % 2 ? white : red, section, 0.8)
      .turn(0, -QUARTER_TURN, 0)
      .move(0.8 * index - 3.2, 0, 0);
  const isJoint = (x: number) => Math.abs(x) < 3.5 && Math.abs(Math.abs(x % 0.8) - 0.4) < 0.01;
  return join(...times(9, stripe)).cut(({ x, z }) => isJoint(x) || z < 0.01);
}

function shop(): Shape {
  const body = join(gabled(6, 5.8, 2.6, 8), tiledRoof(SLATE, 6, 2.6, 8.8).move(0, 5.8, 0));
  const display = join(
    panel(timber, 2.5, 1.8).move(0, -0.12, LAYER_M),
    row(panel(PANE, 0.68, 1).move(0, 0, 2 * LAYER_M), [-0.78, 0, 0.78], 0),
    panel(glass, 2.24, 0.42).move(0, 1.1, 2 * LAYER_M),
  );
  const window = shuttered(blue);
  const end = [row(casement(), [-1.3, 1.3], 3.9), window.move(0, 1.2, 0), porthole().move(0, 6.8, 0)];
  return join(
    body.turn(0, QUARTER_TURN, 0),
    plinth(8, 6),
    onWall(0, 3, door(blue), row(display, [-2.3, 2.3], 0.8), awning()),
    onWall(0, 3, row(join(window, flowerBox(gold)), [-2.5, 0, 2.5], 3.9)),
    onWall(2, 3, row(casement(), [-2.2, 2.2], 1.2), row(window, [-2.2, 2.2], 3.9)),
    onWall(1, 4, ...end),
    onWall(3, 4, ...end),
    row(dormer(SLATE).move(0, 0, 2.6), [-1.8, 1.8], 6.2),
    chimney(2.2).move(-3, 7.1, -0.8),
  );
}

/** A wall that climbs in steps above the roof behind it. */
function steppedGable(): Shape {
  const steps = times(3, (index): Point[] => [
    [2.5 - 0.9 * index, 1.1 * (index + 1)],
    [Math.max(0, 1.6 - 0.9 * index), 1.1 * (index + 1)],
  ]);
  const caps = times(3, (index) => {
    const cap = cuboid(white, index === 2 ? 1.6 : 1.1, 0.16, 0.56).move(0, 1.1 * (index + 1), 0);
    return index === 2 ? cap : cap.move(2.05 - 0.9 * index, 0, 0).pair();
  });
  return join(prism(PAINT, mirrored([[2.5, 0], ...steps.flat().slice(0, -1)]), 0.4), ...caps);
}

function tallHouse(): Shape {
  const roof = mirrored([
    [2.65, 0],
    [2.65, 0.15],
    [0, 2.7],
  ]);
  const storeys = (part: Shape, xs: number[]) => join(row(part, xs, 3.7), row(part, xs, 6.2));
  const window = shuttered(teal);
  const bands = [2.9, 8].map((y) => cuboid(white, 5.16, 0.2, 6.16).move(0, y, 0));
  const gable = join(steppedGable().move(0, 8.2, -0.2), porthole().move(0, 9.5, 0));
  return join(
    cuboid(PAINT, 5, 8.2, 6),
    plinth(5, 6),
    ...bands,
    prism(tile, roof, 5.2).move(0, 8.2, 0),
    onWall(0, 3, gable, door(teal).move(1.2, 0, 0), casement(1.3, 1.3).move(-1.1, 1, 0)),
    onWall(0, 3, storeys(window, [-1.2, 1.2]), row(flowerBox(PINK), [-1.2, 1.2], 3.7)),
    onWall(2, 3, gable, storeys(casement(), [-1.2, 1.2])),
    ...[1, 3].map((side) => onWall(side, 2.5, storeys(window, [-1.3, 1.3]), window.move(0, 1.1, 0))),
  );
}

export const HOUSES: Designs = {
  cottage: () => ({ color: plaster, shape: cottage() }),
  'house-timber': () => ({ color: plaster, shape: timberHouse() }),
  'house-shop': () => ({ color: 0xffd98a, shape: shop() }),
  'house-tall': () => ({ color: 0xffb3a0, shape: tallHouse() }),
};
