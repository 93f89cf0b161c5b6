// Nature in large pieces, so that a wood or a crag is one object.
import { join, type Shape, type Triple } from '../model/shape.ts';
import { type Designs, PAINT, PAINT_DEEP, PAINT_SOFT, TONES } from './design.ts';
import { paintFacing, times, turned, wrap } from './forms.ts';
import { clump } from './nature.ts';

const TURF = 0x74c055;
/** Trunks reach this far below the origin, so that a grove can stand on a slope. */
const ROOT_M = 2;
/** Where each tree of a grove stands, and its size. The collision has the same list. */
const GROVE: readonly (readonly [x: number, z: number, size: number])[] = [
  [0.5, -0.5, 1.3],
  [5.4, 1.6, 1],
  [1.4, 5.6, 0.85],
  [-4.6, 3.6, 1.1],
  [-5.2, -3.2, 0.9],
  [2.6, -5.6, 1.05],
];

function grove(crown: (index: number) => Shape): Shape {
  const trees = GROVE.map(([x, z, size], index) => {
    const trunk = turned(TONES.bark, 4, [
      [0.36 * size, -ROOT_M],
      [0.2 * size, 3.6 * size],
    ]);
    return join(trunk, crown(index).scale(size, size, size))
      .turn(0, index * 1.1, 0)
      .move(x, 0, z);
  });
  return join(...trees);
}

function pineCrown(index: number): Shape {
  const tier = (color: number, radius: number, y: number, height: number) =>
    turned(PAINT_DEEP, 6, [
      [radius, y, color],
      [0, y + height],
    ]).turn(0, y, 0);
  const [low, middle] = index % 2 ? [PAINT_SOFT, PAINT] : [PAINT_DEEP, PAINT_SOFT];
  return join(tier(low, 2.2, 2.2, 3.4), tier(middle, 1.7, 4, 3), tier(PAINT, 1.15, 5.8, 2.7));
}

function roundCrown(): Shape {
  return join(clump(2.5, 20).scale(1, 0.9, 1).move(0, 4.9, 0), clump(1.5, 11).move(1.6, 3.7, 0.4));
}

/** A five-sided slice through the arch's rock. The collision has the same slices. */
function archSlice(index: number): Triple[] {
  const angle = (Math.PI * index) / 9;
  const girth = 5.6 - 2.6 * Math.sin(angle) + 0.5 * ((index * 2) % 3);
  return times(5, (corner): Triple => {
    const turn = (2 * Math.PI * (corner + 0.3 * (index % 2))) / 5;
    const out = girth * Math.cos(turn);
    return [(18 + out) * Math.cos(angle), (26 + out) * Math.sin(angle), 1.2 * girth * Math.sin(turn)];
  });
}

function rockArch(): Shape {
  const shades = [PAINT, PAINT_DEEP, PAINT_SOFT];
  const spans = times(9, (index) => wrap(shades[index % 3] as number, [...archSlice(index), ...archSlice(index + 1)]));
  return paintFacing(join(...spans), TURF, ({ y }) => y > 0.72);
}

export const WILDS: Designs = {
  'grove-pine': () => ({ color: 0x35a06f, shape: grove(pineCrown) }),
  'grove-round': () => ({ color: 0x66bf4c, shape: grove(roundCrown) }),
  'rock-arch': () => ({ color: 0xc9b8a4, shape: rockArch() }),
};
