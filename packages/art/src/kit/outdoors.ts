// Things for a day out: at the shore, at camp and in the air.
import { join, type Shape, type Triple } from '../model/shape.ts';
import { sheet } from '../model/solids.ts';
import { PALETTE } from '../palette.ts';
import { type Designs, PAINT, PAINT_DEEP, PAINT_SOFT, TONES } from './design.ts';
import { patch } from './facade.ts';
import { around, cuboid, mirrored, paintFacing, prism, strut, times, turned, wrap } from './forms.ts';

const { timber, wood } = TONES;
const { white, gold, cream, cocoa } = PALETTE;

/** Recolours every other side of a `turned` shape, where it passes the test. */
function gored(shape: Shape, sides: number, color: number, where: (y: number) => boolean): Shape {
  const sideAt = (x: number, z: number) => Math.round((Math.atan2(x, z) / (2 * Math.PI) + 1) * sides);
  return shape.paint(color, ({ x, y, z }) => where(y) && sideAt(x, z) % 2 === 0);
}

function balloon(): Shape {
  const envelope = turned(cocoa, 12, [
    [0, 4.2],
    [1.1, 3.6, gold],
    [1.7, 4.8, PAINT_SOFT],
    [4.6, 8.4],
    [5.9, 10.8, gold],
    [6.2, 12, PAINT],
    [5.9, 14.2],
    [4.5, 16.4],
    [2.3, 17.7, gold],
    [0, 18],
  ]);
  const basket = turned(wood, 4, [
    [0.85, 0],
    [1, 1, timber],
    [1.08, 1],
    [1.08, 1.2],
    [0.9, 1.2, cocoa],
  ]);
  const rope = strut(cocoa, 0.07, [0.95, 1.1, 0.95], [0.8, 3.9, 0.8]);
  const isCloth = (y: number) => (y > 4.8 && y < 10.8) || (y > 12 && y < 17.7);
  return join(gored(envelope, 12, white, isCloth), basket, around(4, rope));
}

function pier(): Shape {
  const ribs = times(11, (index): Triple[] => [2, -2].map((x) => [x, 2, 0.8 * index - 4]));
  const planks = sheet(ribs, (plank) => (plank % 2 ? PAINT : PAINT_DEEP));
  const deck = cuboid(timber, 4, 0.3, 8).cut(({ y }) => y > 0.29);
  const pile = paintFacing(cuboid(timber, 0.34, 2.6, 0.34), cream, ({ y }) => y > 0.5);
  return join(planks, deck.move(0, 1.7, 0), ...[-2, 2].map((z) => pile.move(1.9, 0, z).pair()));
}

/** A sailing dinghy, with its bow toward +Z and its keel at the origin. */
function boat(): Shape {
  const outline = (y: number, share: number): Triple[] =>
    mirrored([
      [0.75, -2.5],
      [1.05, -0.6],
      [0.8, 1.2],
      [0, 2.5],
    ]).map(([x, z]) => [x * share, y, z * (0.5 + share / 2)]);
  const hull = wrap(PAINT, [...outline(0, 0.55), ...outline(0.7, 0.96)]);
  const gunwale = wrap(white, [...outline(0.7, 1), ...outline(0.9, 1)]);
  const canvas = (color: number, from: number, to: number, top: number) =>
    prism(
      color,
      [
        [from, 1.4],
        [to, 1.4],
        [from, top],
      ],
      0.04,
    ).turn(0, -Math.PI / 2, 0);
  return join(
    hull,
    paintFacing(gunwale, wood, ({ y }) => y > 0.5),
    cuboid(timber, 0.12, 5.1, 0.12).move(0, 0.9, 0.5),
    canvas(white, 0.42, -2.2, 5.9),
    canvas(PAINT, 0.6, 2.3, 5),
  );
}

function parasol(): Shape {
  const canopy = turned(PAINT, 8, [
    [0, 2.5],
    [1.5, 2.05],
    [1.5, 2.2],
    [0, 2.8],
  ]);
  const pole = turned(white, 4, [
    [0.04, 0],
    [0.04, 2.85],
    [0, 2.95],
  ]);
  return join(
    gored(canopy, 8, white, () => true),
    pole,
  );
}

function tent(): Shape {
  const section = mirrored([
    [1.5, 0],
    [1.25, 0.55],
    [0, 2],
  ]);
  const canvas = paintFacing(prism(PAINT, section, 3.2), cream, ({ z }) => Math.abs(z) > 0.5);
  const opening = patch(cocoa, [
    [-0.6, 0],
    [0.6, 0],
    [0, 1.6],
  ]);
  const ridge = cuboid(timber, 0.1, 0.1, 3.6).move(0, 1.97, 0);
  return join(canvas, opening.move(0, 0, 1.6), ridge);
}

export const OUTDOORS: Designs = {
  balloon: () => ({ color: PALETTE.red, shape: balloon() }),
  pier: () => ({ color: wood, shape: pier() }),
  boat: () => ({ color: PALETTE.blue, shape: boat() }),
  parasol: () => ({ color: PALETTE.red, shape: parasol() }),
  tent: () => ({ color: PALETTE.orange, shape: tent() }),
};
