// Road tiles are 8 m square and run along Z. Their markings are faces of the surface itself, so none flickers.
import { join, type Shape, type Triple } from '../model/shape.ts';
import { sheet } from '../model/solids.ts';
import { PALETTE } from '../palette.ts';
import { type Designs, PAINT, PAINT_DEEP, PAINT_SOFT, TONES } from './design.ts';
import { cuboid, mirrored, prism, QUARTER_TURN, strut, times } from './forms.ts';

const ASPHALT = 0x747b8e;
const KERB = 0xddd6c8;
const { white } = PALETTE;
/** Several steps of the depth buffer at 150 m, and well within a car's springs. A path passes under a road. */
const ROAD_Y = 0.05;
const PATH_Y = 0.035;
const KERB_X = 3.4;
const LINE_X = 0.12;
const LANES = [-4, -KERB_X, -LINE_X, LINE_X, KERB_X, 4];
/** A stop line lies between this and the kerb's line. */
const STOP_X = 3.1;

type ColorAt = (x: number, z: number) => number;

function middle(lines: number[], index: number): number {
  return ((lines[index] as number) + (lines[index + 1] as number)) / 2;
}

/** A slab whose top is a grid, each cell coloured by where its middle is. */
function tile(xs: number[], zs: number[], colorAt: ColorAt, y = ROAD_Y, edge = PAINT): Shape {
  const ribs = zs.map((z) => xs.map((x): Triple => [x, y, z]).reverse());
  const top = sheet(ribs, (row, lane) => colorAt(middle(xs.toReversed(), lane), middle(zs, row)));
  // Pale edges would glint through the joint between two tiles, so they are the colour of the surface.
  const body = cuboid(edge, 2 * Math.max(...xs), y, 2 * Math.max(...zs));
  return join(
    top,
    body.cut((centre) => centre.y > 0.99 * y),
  );
}

function isKerb(offset: number): boolean {
  return Math.abs(offset) > KERB_X;
}

function laneColor(x: number, isDashed: boolean): number {
  if (isKerb(x)) return KERB;
  return isDashed && Math.abs(x) < LINE_X ? white : PAINT;
}

function straight(): Shape {
  return tile(LANES, [-4, -3, -1, 1, 3, 4], (x, z) => laneColor(x, Math.abs(z) === 2));
}

function zebra(): Shape {
  const xs = [-4, -KERB_X, ...times(8, (index) => index * 0.8 - 2.8), KERB_X, 4];
  const isStripe = (x: number, z: number) => z === 0 && Math.round(x / 0.8) % 2 !== 0;
  return tile(xs, [-4, -1.5, 1.5, 4], (x, z) => (isStripe(x, z) && !isKerb(x) ? white : laneColor(x, false)));
}

/** A quarter turn that fills a square, from the +Z edge to the +X edge, about their shared corner. */
function bend(sideM: number, segments: number): Shape {
  const section = [[-4, 0], ...LANES.map((x) => [x, ROAD_Y]), [4, 0], [-4, 0]] as [number, number][];
  const ribs = times(segments + 1, (index) => {
    const angle = (QUARTER_TURN * index) / segments;
    return section.map(([x, y]): Triple => {
      const radius = sideM - 4 - x;
      return [sideM / 2 - radius * Math.cos(angle), y, sideM / 2 - radius * Math.sin(angle)];
    });
  });
  const isLane = (strip: number) => strip > 0 && strip < LANES.length;
  const deck = sheet(ribs, (bay, strip) =>
    isLane(strip) ? laneColor(middle(LANES, strip - 1), bay % 2 === 1) : PAINT,
  );
  const end = cuboid(PAINT, 8, ROAD_Y, 1)
    .cut(({ z }) => z < 0.49)
    .move(4 - sideM / 2, 0, sideM / 2 - 0.5);
  return join(deck, end, end.mirror().turn(0, QUARTER_TURN, 0));
}

function path(): Shape {
  const shades = [PAINT, PAINT_DEEP, PAINT_SOFT];
  const shadeAt: ColorAt = (x, z) => shades[Math.round(z + 1.5 + 2 * (x + 0.5)) % shades.length] as number;
  return tile([-1, 0, 1], [-2, -1, 0, 1, 2], shadeAt, PATH_Y, PAINT_DEEP);
}

/** A planked deck at the height of a road, between two trusses. */
function bridge(): Shape {
  const planks = times(9, (index) => index - 4);
  const deck = tile([-4, 4], planks, (_, z) => (Math.floor(z) % 2 ? TONES.wood : 0xc38c56), ROAD_Y, TONES.timber);
  const chord = prism(
    PAINT,
    mirrored([
      [0, 1.25],
      [2.3, 1.25],
      [3.5, ROAD_Y],
      [4, ROAD_Y],
      [2.45, 1.6],
      [0, 1.6],
    ]),
    0.4,
  );
  const webs = [
    strut(PAINT_SOFT, 0.18, [0, 0.2, 0], [2.2, 1.4, 0]),
    cuboid(PAINT_SOFT, 0.2, 1.2, 0.24)
      .move(2.2, ROAD_Y, 0)
      .cut(({ y }) => y < 0.1 || y > 1.2),
  ];
  const truss = join(chord, join(...webs).pair(), cuboid(PAINT_DEEP, 7.2, 0.3, 0.3).move(0, ROAD_Y, 0));
  return join(deck, truss.turn(0, QUARTER_TURN, 0).move(3.8, 0, 0).pair());
}

/** The side road leaves toward +X. */
function junction(): Shape {
  const xs = [-4, -KERB_X, -LINE_X, LINE_X, KERB_X, 3.7, 4];
  const zs = [-4, -KERB_X, -3, -1, 1, 3, KERB_X, 4];
  return tile(xs, zs, (x, z) => {
    if (x < KERB_X || isKerb(z)) return laneColor(x, Math.abs(z) === 2);
    return x < 3.7 && Math.abs(z) === 2 ? white : PAINT;
  });
}

function crossroads(): Shape {
  const lines = [-4, -KERB_X, -STOP_X, 0, STOP_X, KERB_X, 4];
  const isStopLine = (along: number, across: number) =>
    Math.abs(along) > STOP_X && !isKerb(along) && Math.abs(across) < STOP_X && along * across > 0;
  return tile(lines, lines, (x, z) => {
    if (isKerb(x) && isKerb(z)) return KERB;
    return isStopLine(z, x) || isStopLine(x, -z) ? white : PAINT;
  });
}

export const ROADS: Designs = {
  road: () => ({ color: ASPHALT, shape: straight() }),
  'road-corner': () => ({ color: ASPHALT, shape: bend(8, 5) }),
  'road-curve': () => ({ color: ASPHALT, shape: bend(16, 9) }),
  'road-junction': () => ({ color: ASPHALT, shape: junction() }),
  'road-crossroads': () => ({ color: ASPHALT, shape: crossroads() }),
  'road-zebra': () => ({ color: ASPHALT, shape: zebra() }),
  path: () => ({ color: 0xe9d6b0, shape: path() }),
  bridge: () => ({ color: PALETTE.red, shape: bridge() }),
};
