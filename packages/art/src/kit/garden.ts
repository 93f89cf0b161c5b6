// What dresses a street or a garden.
import { join, type Shape } from '../model/shape.ts';
import { lathe, polygon } from '../model/solids.ts';
import { PALETTE } from '../palette.ts';
import { type Designs, PAINT, PAINT_DEEP, PAINT_SOFT, TONES } from './design.ts';
import { cuboid, mirrored, paintFacing, prism, QUARTER_TURN, times, turned } from './forms.ts';

const { white, gold, teal, blue } = PALETTE;
const FOLIAGE = 0x4fae54;
const PENNANTS = 15;
const SPAN_M = 12;

function hedge(): Shape {
  const section = mirrored([
    [0.4, 0],
    [0.5, 0.85],
    [0.3, 1.15],
  ]);
  const leaves = prism(PAINT_DEEP, section, 4).turn(0, QUARTER_TURN, 0);
  return paintFacing(leaves, PAINT, ({ y }) => y > 0.3);
}

/** Its paint is its flowers. */
function planter(): Shape {
  const trough = cuboid(0xd9825f, 2, 0.42, 0.9);
  const leaves = lathe(FOLIAGE, 6, [
    [0.46, 0.42],
    [0.42, 0.64],
    [0, 0.76],
  ]).scale(2.4, 1, 0.95);
  const blooms = times(7, (index) =>
    turned(index % 3 === 1 ? white : PAINT, 4, [
      [0, 0],
      [0.13, 0.13],
      [0, 0.22],
    ])
      .turn(0, index, 0)
      .move(0.25 * index - 0.75, index % 3 === 0 ? 0.62 : 0.66, index % 2 ? 0.2 : -0.17),
  );
  return join(trough, leaves, ...blooms);
}

/** Pennants that hang between two poles. Each is seen from both sides. */
function bunting(): Shape {
  const colors = [PAINT, gold, teal, white, blue];
  const stringAt = (x: number) => 4.9 + (2 * x * (2 * x)) / (SPAN_M * SPAN_M);
  const width = SPAN_M / PENNANTS;
  const pennants = times(PENNANTS, (index) => {
    const left = index * width - SPAN_M / 2;
    const middle = left + width / 2;
    return polygon(colors[index % colors.length] as number, [
      [left, stringAt(left), 0],
      [middle, stringAt(middle) - 0.7, 0],
      [left + width, stringAt(left + width), 0],
    ]);
  });
  const front = join(...pennants);
  const pole = turned(PAINT_SOFT, 4, [
    [0.08, 0, TONES.timber],
    [0.06, 6.1],
  ]);
  return join(front, front.mirror().turn(0, Math.PI, 0), pole.move(SPAN_M / 2, 0, 0).pair());
}

export const GARDEN: Designs = {
  hedge: () => ({ color: 0x54b356, shape: hedge() }),
  planter: () => ({ color: 0xff6f9c, shape: planter() }),
  bunting: () => ({ color: PALETTE.red, shape: bunting() }),
};
