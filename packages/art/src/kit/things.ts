// Street furniture. A thing on a pole has its origin at the pole's foot.
import { join, type Shape } from '../model/shape.ts';
import { lathe, type ProfileRow } from '../model/solids.ts';
import { PALETTE } from '../palette.ts';
import { type Designs, GLOW, PAINT, PAINT_DEEP, PAINT_SOFT, TONES } from './design.ts';
import { cuboid, mirrored, type Point, panel, prism, QUARTER_TURN, times, turned } from './forms.ts';

const { timber, wood, iron, stone, darkStone } = TONES;
const { white, gold, red } = PALETTE;
const WATER = 0x62d4e6;

function streetLamp(): Shape {
  const post = turned(PAINT, 6, [
    [0.17, 0],
    [0.13, 0.7],
    [0.06, 0.85],
    [0.05, 3.15],
  ]);
  const head = turned(PAINT, 4, [
    [0.04, 3.05],
    [0.16, 3.2, GLOW],
    [0.25, 3.68, PAINT],
    [0.34, 3.68],
    [0, 4],
  ]);
  return join(
    post,
    head,
    turned(gold, 4, [
      [0, 3.9],
      [0.06, 4.02],
      [0, 4.15],
    ]),
  );
}

function gardenLamp(): Shape {
  const head = turned(PAINT, 4, [
    [0.19, 0.62],
    [0.19, 0.68],
    [0.14, 0.68, GLOW],
    [0.16, 0.98, PAINT],
    [0.25, 0.98],
    [0, 1.2],
  ]);
  return join(
    turned(stone, 4, [
      [0.16, 0],
      [0.1, 0.62],
    ]),
    head,
  );
}

function bench(): Shape {
  const outline: Point[] = [
    [-0.3, 0],
    [-0.18, 0],
    [-0.1, 0.3],
    [0.14, 0.3],
    [0.18, 0],
    [0.3, 0],
    [0.26, 0.4],
    [-0.17, 0.4],
    [-0.24, 0.92],
    [-0.3, 0.92],
  ];
  const leg = prism(iron, outline, 0.08).turn(0, -QUARTER_TURN, 0).move(0.72, 0, 0);
  const seat = [-0.04, 0.19].map((z) => cuboid(PAINT, 1.8, 0.06, 0.21).move(0, 0.4, z));
  const back = [0.56, 0.77].map((y) => cuboid(PAINT, 1.8, 0.18, 0.05).move(0, y, -0.11 - y / 8));
  return join(leg.pair(), ...seat, ...back);
}

function table(): Shape {
  const shades = [PAINT, PAINT_SOFT, PAINT];
  const boards = shades.map((shade, index) => cuboid(shade, 1.8, 0.08, 0.32).move(0, 0.72, (index - 1) * 0.34));
  const outline = mirrored([
    [0, 0.42],
    [0.3, 0],
    [0.44, 0],
    [0.14, 0.5],
    [0.44, 0.72],
  ]);
  return join(...boards, prism(timber, outline, 0.1).turn(0, QUARTER_TURN, 0).move(0.65, 0, 0).pair());
}

function sign(): Shape {
  const arrow = (color: number) =>
    prism(
      color,
      [
        [-0.55, 0],
        [0.5, 0],
        [0.72, 0.18],
        [0.5, 0.36],
        [-0.55, 0.36],
      ],
      0.06,
    );
  const post = turned(timber, 4, [
    [0.07, 0],
    [0.07, 2.1],
    [0, 2.2],
  ]);
  return join(post, arrow(PAINT).move(0, 1.62, 0.1), arrow(PALETTE.cream).mirror().turn(0, 0, 0.08).move(0, 1.16, 0.1));
}

function pole(height: number): Shape {
  const foot = turned(darkStone, 4, [
    [0.25, 0],
    [0.16, 0.3],
  ]);
  const knob = turned(gold, 4, [
    [0, -0.22],
    [0.1, -0.11],
    [0, 0],
  ]).move(0, height, 0);
  return join(
    foot,
    lathe(white, 6, [
      [0.08, 0.3],
      [0.05, height - 0.11],
    ]),
    knob,
  );
}

function flag(): Shape {
  const folds = [PAINT, gold, PAINT, PAINT_SOFT, PAINT].map((color, index) =>
    panel(color, 0.5, 1.3).move(0.25 + index / 2, -0.65, 0),
  );
  const front = join(...folds);
  const cloth = join(front, front.mirror().turn(0, Math.PI, 0));
  const flying = cloth.warp((corner) => {
    const { x, y } = corner;
    const taper = 1 - 0.37 * x;
    return corner.set(x, y * taper - 0.04 * x * x, 0.16 * Math.sin(x * Math.PI));
  });
  return join(pole(6), flying.move(0, 5.05, 0));
}

/** The sock streams toward +Z. */
function windsock(): Shape {
  const bands = times(6, (index): ProfileRow => [0.36 - 0.045 * index, 0.42 * index, index % 2 ? white : PAINT]);
  const sock = turned(PAINT, 6, bands).turn(QUARTER_TURN, 0, 0);
  return join(pole(5), sock.warp((corner) => corner.setY(corner.y - 0.09 * corner.z ** 2)).move(0, 4.35, 0.05));
}

function fountain(): Shape {
  const basin = turned(PAINT_SOFT, 8, [
    [1.9, 0],
    [2, 0.6, PAINT],
    [1.68, 0.6, PAINT_DEEP],
    [1.68, 0.42, WATER],
  ]);
  const bowl = lathe(PAINT_SOFT, 8, [
    [0.45, 0.42],
    [0.2, 1.2],
    [0.95, 1.6, PAINT],
    [0.78, 1.6, WATER],
    [0, 1.56],
  ]);
  const jet = lathe(0xc9f4fb, 6, [
    [0.06, 1.55],
    [0.1, 2.15],
    [0.34, 2.05],
    [0.22, 2.32],
    [0, 2.4],
  ]);
  return join(basin, bowl, jet);
}

function stall(): Shape {
  const awning: Point[] = [
    [-1, 2.6],
    [-0.3, 2.9],
    [1, 2.4],
    [1, 2.15],
    [0.94, 2.15],
    [0.94, 2.34],
    [-0.3, 2.8],
    [-1, 2.5],
  ];
  const stripe = (index: number) =>
    prism(index % 2 ? white : PAINT, awning, 0.6)
      .turn(0, -QUARTER_TURN, 0)
      .move(index * 0.6 - 1.2, 0, 0);
  const stripes = join(...times(5, stripe)).cut(
    ({ x }) => Math.abs(Math.abs(x) - 0.3) < 0.01 || Math.abs(Math.abs(x) - 0.9) < 0.01,
  );
  const posts = [
    cuboid(timber, 0.12, 2.42, 0.12).move(1.35, 0, 0.8),
    cuboid(timber, 0.12, 2.6, 0.12).move(1.35, 0, -0.8),
  ];
  const counter = join(cuboid(wood, 2.6, 0.85, 0.7), cuboid(timber, 2.9, 0.1, 0.9).move(0, 0.85, 0));
  const heaps = [PALETTE.orange, PALETTE.leaf, gold].map((color, index) =>
    lathe(color, 5, [
      [0.3, 0.95],
      [0.26, 1.12],
      [0, 1.25],
    ]).move(index * 0.85 - 0.85, 0, 0),
  );
  return join(stripes, join(...posts).pair(), join(counter, ...heaps).move(0, 0, 0.45));
}

export const THINGS: Designs = {
  'lamp-street': () => ({ color: iron, shape: streetLamp() }),
  'lamp-garden': () => ({ color: iron, shape: gardenLamp() }),
  bench: () => ({ color: wood, shape: bench() }),
  table: () => ({ color: wood, shape: table() }),
  sign: () => ({ color: PALETTE.teal, shape: sign() }),
  flag: () => ({ color: red, shape: flag() }),
  windsock: () => ({ color: PALETTE.orange, shape: windsock() }),
  fountain: () => ({ color: 0xe6dac4, shape: fountain() }),
  stall: () => ({ color: red, shape: stall() }),
};
