// What is there to be jumped off, climbed or flown through.
import { join, type Shape, type Triple } from '../model/shape.ts';
import { sheet } from '../model/solids.ts';
import { PALETTE } from '../palette.ts';
import { type Designs, PAINT, PAINT_DEEP, PAINT_SOFT, TONES } from './design.ts';
import { casement, onWall, PANE, row, shade } from './facade.ts';
import {
  archLine,
  around,
  cuboid,
  type Point,
  paintFacing,
  panel,
  prism,
  QUARTER_TURN,
  strut,
  times,
  turned,
  wrap,
} from './forms.ts';

const { timber, wood, stone, tile, iron, plaster } = TONES;
const { white, gold, night, red } = PALETTE;
const FLIGHTS = 8;
const FLIGHT_RISE_M = 2;
const DECK_M = 0.25;

/** It rises toward +Z in three ever steeper thirds, each with an arrow. */
function kicker(): Shape {
  const heights = [0, 0.4, 1.05, 2];
  const profile = heights.map((y, index): Point => [(10 * index) / 3 - 5, y]);
  const body = prism(iron, [...profile, [5, 0]], 5).turn(0, -QUARTER_TURN, 0);
  const thirds = times(3, (index) => {
    const [[near, low], [far, high]] = profile.slice(index) as [Point, Point];
    const at = (x: number, share: number): Triple => [x, low + (high - low) * share, near + (far - near) * share];
    const rib = (edge: number, tip: number) => [at(2.5, edge), at(0, tip), at(-2.5, edge)];
    return sheet([rib(0, 0), rib(0.08, 0.58), rib(0.42, 0.92), rib(1, 1)], (band) => (band === 1 ? white : PAINT));
  });
  const sides = body.cut(({ x, y, z }) => Math.abs(x) < 2.4 && y > 0.01 && z < 4.9);
  return join(sides, ...thirds);
}

/** Open at both ends of Z, 23 m wide and 11 m high inside. */
function hangar(): Shape {
  const vault = (halfWidth: number, height: number) =>
    archLine(halfWidth, height - 3, 8).map(([x, y]): Point => [x, y + 3]);
  const hoop = (color: number, out: number, depth: number) => {
    const [outer, inner] = [12 + out, 11.7 - out];
    const inside = [[inner, 0] as const, ...vault(inner, inner - 0.5), [-inner, 0] as const];
    return prism(color, [[outer, 0], ...vault(outer, outer - 0.5), [-outer, 0], ...inside.reverse()], depth);
  };
  const shell = hoop(PAINT, 0, 17).paint(white, ({ y }) => y < 2);
  const lined = shell.paint(PAINT_DEEP, ({ x, y }) => y > 2 && Math.abs(Math.abs(x) - 6.4) < 1);
  const windows = row(panel(PANE, 1.5, 1.2).move(0, 0, 0.05), [-6.2, -4.3, -2.4, 2.4, 4.3, 6.2], 1.3);
  const badge = turned(white, 10, [
    [1.4, -0.6],
    [1.4, 0.6, night],
    [1.15, 0.6, gold],
    [0.55, 0.6, white],
  ]).turn(QUARTER_TURN, 0, 0);
  const portal = join(hoop(white, 0.2, 1), badge.move(0, 12.1, 0)).move(0, 0, 8.4);
  return join(lined, hoop(white, 0.15, 0.5), around(2, portal), onWall(1, 12, windows), onWall(3, 12, windows));
}

/** A slatted ramp up the +X side, and the landing after it. */
function flight(index: number): Shape {
  const ribs = times(7, (rib): Triple[] => [4, 2].map((x) => [x, rib / 3, (2 * rib) / 3 - 2]));
  const slats = sheet(ribs, (slat) => (slat % 2 ? wood : shade(wood, 0.8)));
  const side = (x: number): Triple[] => [
    [x, index === 0 ? 0 : -DECK_M, -2],
    [x, 0, -2],
    [x, FLIGHT_RISE_M, 2],
    [x, FLIGHT_RISE_M - DECK_M, 2],
  ];
  const stringer = wrap(timber, [...side(2), ...side(4)]).cut(({ y, z }) => Math.abs(y - z / 2 - 1) < 0.001);
  const landing = paintFacing(cuboid(timber, 2, DECK_M, 2), wood, ({ y }) => y > 0.5);
  const rails = [
    strut(red, 0.14, [3.9, 1, -3.9], [3.9, 1, -2]),
    strut(red, 0.14, [3.9, 0.98, -2.05], [3.9, 3.02, 2.05]),
    strut(red, 0.14, [3.9, 3, 2], [3.9, 3, 3.9]),
    strut(timber, 0.1, [3.9, 0.9, 0], [3.9, 2, 0]),
  ];
  return join(slats, stringer, landing.move(3, FLIGHT_RISE_M - DECK_M, 3), ...rails);
}

/** A way winds twice round it to a roofed deck at 16 m, with a plank toward +X. */
function lookout(): Shape {
  const topM = FLIGHTS * FLIGHT_RISE_M;
  const flights = times(FLIGHTS, (index) =>
    flight(index)
      .move(0, index * FLIGHT_RISE_M, 0)
      .turn(0, -index * QUARTER_TURN, 0),
  );
  const core = turned(stone, 4, [
    [2, 0],
    [2, 3, PAINT],
    [2, topM, wood],
  ]);
  const roof = turned(shade(tile, 0.62), 4, [
    [4.6, topM + 3, tile],
    [2.2, topM + 4.4, shade(tile, 0.86)],
    [0, topM + 6.6],
  ]);
  const deck = join(cuboid(wood, 2, DECK_M, 4).move(3, 0, 0), cuboid(PAINT_SOFT, 2.4, DECK_M, 1).move(5.2, 0, 0));
  const windows = [onWall(0, 2, casement().move(0, 7, 0)), onWall(2, 2, casement().move(0, 11, 0))];
  return join(
    core,
    ...flights,
    around(4, cuboid(timber, 0.3, topM + 3, 0.3).move(3.9, 0, 3.9)),
    deck.move(0, topM - DECK_M, 0),
    roof,
    ...windows,
  );
}

export const STUNTS: Designs = {
  'ramp-stunt': () => ({ color: PALETTE.orange, shape: kicker() }),
  hangar: () => ({ color: 0x3f9fc4, shape: hangar() }),
  lookout: () => ({ color: plaster, shape: lookout() }),
};
