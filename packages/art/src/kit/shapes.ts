// The first seven are a metre on every side and are stretched to any size, so they have no pattern that would distort.
import { join, type Shape } from '../model/shape.ts';
import { ball, lathe } from '../model/solids.ts';
import { PALETTE } from '../palette.ts';
import { type Designs, PAINT, PAINT_DEEP, PAINT_SOFT, TONES } from './design.ts';
import { archLine, cuboid, type Point, paintFacing, prism, QUARTER_TURN, times, turned, wrap } from './forms.ts';

const STEPS = 5;
const RING_SIDES = 16;
const RING_RADIUS_M = 10;

function lightOnTop(shape: Shape): Shape {
  return paintFacing(shape, PAINT, ({ y }) => y > 0.3);
}

/** Draws an outline of `[z, y]` points across the piece's width. */
function across(outline: Point[]): Shape {
  return lightOnTop(prism(PAINT_SOFT, outline, 1).turn(0, -QUARTER_TURN, 0));
}

function stairs(): Shape {
  const treads = times(STEPS, (step): Point[] => [
    [step / STEPS - 0.5, (step + 1) / STEPS],
    [(step + 1) / STEPS - 0.5, (step + 1) / STEPS],
  ]);
  return across([[-0.5, 0], ...treads.flat(), [0.5, 0]]);
}

/** It rises toward +X and +Z, and joins two ramps round the corner of a block. */
function rampCorner(): Shape {
  const base = [-0.5, 0.5].flatMap((x) => [-0.5, 0.5].map((z) => [x, 0, z] as const));
  return lightOnTop(wrap(PAINT_SOFT, [...base, [0.5, 1, 0.5]]));
}

function arch(): Shape {
  const opening = archLine(1.4, 1.4, 6).map(([x, y]): Point => [x, y + 2]);
  const body = prism(PAINT, [[2, 0], [1.4, 0], ...opening, [-1.4, 0], [-2, 0], [-2, 3.75], [2, 3.75]], 0.8);
  const keystone = prism(
    TONES.darkStone,
    [
      [-0.18, 3.28],
      [0.18, 3.28],
      [0.3, 3.75],
      [-0.3, 3.75],
    ],
    0.92,
  );
  const impost = cuboid(TONES.darkStone, 0.68, 0.22, 0.92).move(1.65, 1.8, 0);
  return join(body, keystone, impost.pair(), cuboid(TONES.darkStone, 4, 0.25, 1).move(0, 3.75, 0));
}

function floor(): Shape {
  const boards = times(8, (index) => cuboid(index % 2 ? PAINT : PAINT_SOFT, 0.5, 0.2, 4).move(index / 2 - 1.75, 0, 0));
  const tops = join(...boards).cut(({ y }) => y < 0.19);
  return join(
    tops,
    cuboid(PAINT_DEEP, 4, 0.2, 4).cut(({ y }) => y > 0.19),
  );
}

function pillar(): Shape {
  const plinth = cuboid(PAINT_DEEP, 0.8, 0.25, 0.8);
  const shaft = lathe(PAINT, 8, [
    [0.39, 0.25],
    [0.31, 0.4],
    [0.27, 2.55],
    [0.39, 2.75],
  ]);
  return join(plinth, shaft, plinth.move(0, 2.75, 0));
}

/** It stands upright, 20 m across with a 17 m hole, for a plane of 8 m. */
function ring(): Shape {
  const hoop = lathe(PAINT, RING_SIDES, [
    [8.5, 0],
    [9.25, -0.6],
    [RING_RADIUS_M, 0],
    [9.25, 0.6],
    [8.5, 0],
  ]);
  const segmentAt = (x: number, z: number) => Math.floor((Math.atan2(x, z) / Math.PI + 1) * (RING_SIDES / 2));
  const striped = hoop.paint(PALETTE.white, ({ x, z }) => segmentAt(x, z) % 2 === 0);
  return striped.turn(QUARTER_TURN, 0, 0).move(0, RING_RADIUS_M, 0);
}

export const SHAPES: Designs = {
  block: () => ({ color: 0xfde0ae, shape: lightOnTop(cuboid(PAINT_SOFT, 1, 1, 1)) }),
  ramp: () => ({
    color: 0xffa47f,
    shape: across([
      [-0.5, 0],
      [0.5, 1],
      [0.5, 0],
    ]),
  }),
  stairs: () => ({ color: 0xa5dbee, shape: stairs() }),
  'ramp-corner': () => ({ color: 0xffa47f, shape: rampCorner() }),
  cylinder: () => ({
    color: 0x9edcc0,
    shape: lightOnTop(
      turned(PAINT_SOFT, 16, [
        [0.5, 0],
        [0.5, 1],
      ]),
    ),
  }),
  spire: () => ({
    color: 0xb9a2f0,
    shape: turned(PAINT, 16, [
      [0.5, 0],
      [0, 1],
    ]),
  }),
  sphere: () => ({ color: 0xffb0c4, shape: ball(PAINT, 0.5, 12, 6).move(0, 0.5, 0) }),
  arch: () => ({ color: 0xe6dac4, shape: arch() }),
  floor: () => ({ color: TONES.wood, shape: floor() }),
  pillar: () => ({ color: 0xf3ebdc, shape: pillar() }),
  ring: () => ({ color: PALETTE.orange, shape: ring() }),
};
