// A roof covers one 4 m cell, stands on the tops of its walls, and overhangs them by half a metre. Ridges run along Z.
import { join, type Shape } from '../model/shape.ts';
import { lathe, type ProfileRow } from '../model/solids.ts';
import { PALETTE } from '../palette.ts';
import { type Designs, PAINT, PAINT_DEEP, PAINT_SOFT, TONES } from './design.ts';
import {
  archLine,
  around,
  cuboid,
  mirrored,
  type Point,
  paintFacing,
  panel,
  prism,
  QUARTER_TURN,
  times,
  turned,
} from './forms.ts';

const { tile, plaster, timber, wood, glass, stone } = TONES;
const EAVES_M = 2.5;
const RIDGE_M = 2;
const COURSES = 4;
/** How far each course of tiles stands above the one below it. */
const LAP_M = 0.12;
const BARREL = { halfWidthM: 6.25, heightM: 4, thicknessM: 0.4, segments: 8 };

/** The stepped line of the tiles, as `[distance from the ridge, y]`, from the eaves up. */
function tileLine(run: number, rise: number): Point[] {
  const courses = times(COURSES, (course): Point[] => {
    const x = run * (1 - course / COURSES);
    const y = (rise * course) / COURSES;
    return [
      [x, y],
      [x, y + LAP_M],
    ];
  });
  return [...courses.flat(), [0, rise]];
}

function tiled(shape: Shape, rise: number): Shape {
  const banded = shape.paint(PAINT_SOFT, ({ y }) => Math.floor((y / rise) * COURSES) % 2 === 0);
  const lapped = paintFacing(banded, PAINT_DEEP, ({ y }) => Math.abs(y) < 0.01);
  return paintFacing(lapped, wood, ({ y }) => y < -0.99);
}

function tiledPrism(outline: Point[]): Shape {
  return tiled(prism(PAINT, outline, 4), RIDGE_M);
}

/** It falls toward +Z. Two, back to back, make a gable twice as wide. */
function slope(): Shape {
  const wedge = tiledPrism([...tileLine(2 * EAVES_M, RIDGE_M), [0, 0]]);
  return wedge.move(-EAVES_M, 0, 0).turn(0, -QUARTER_TURN, 0);
}

/** It stands on the wall at either end of a gable roof. */
function gableEnd(): Shape {
  const infill = prism(
    PAINT,
    mirrored([
      [2.3, 0],
      [0, 1.9],
    ]),
    0.2,
  );
  const boards = prism(
    timber,
    mirrored([
      [0, 1.86],
      [2.3, 0],
      [2.6, 0],
      [2.6, 0.14],
      [0, 2.2],
    ]),
    0.8,
  );
  const disc = (color: number, radius: number, depth: number) =>
    turned(color, 6, [
      [radius, -depth],
      [radius, depth],
    ])
      .turn(QUARTER_TURN, 0, 0)
      .move(0, 0.75, 0);
  return join(infill, boards, disc(PALETTE.white, 0.36, 0.14), disc(glass, 0.26, 0.17));
}

function towerCap(): Shape {
  const skirt = turned(PAINT_SOFT, 4, [
    [EAVES_M, 0],
    [EAVES_M, LAP_M],
    [1.2, 1],
  ]);
  const rows: ProfileRow[] = [
    [1.85, 0.3],
    [1.25, 1.6],
    [1.34, 1.6, PAINT_SOFT],
    [0.72, 3],
    [0.8, 3, PAINT],
    [0, 5],
  ];
  const finial = turned(PALETTE.gold, 4, [
    [0, 4.6],
    [0.16, 5],
    [0, 5.5],
  ]);
  return join(
    paintFacing(skirt, wood, ({ y }) => y < -0.99),
    lathe(PAINT, 8, rows).turn(0, Math.PI / 8, 0),
    finial,
  );
}

/** An open shell over three cells, wide enough for the plane. */
function barrel(): Shape {
  const { halfWidthM, heightM, thicknessM, segments } = BARREL;
  const shell = (outset: number, inset: number) => [
    ...archLine(halfWidthM - outset, heightM - outset, segments),
    ...archLine(halfWidthM - inset, heightM - inset, segments).reverse(),
  ];
  const skin = prism(PAINT, shell(0.1, thicknessM - 0.1), 4);
  return join(skin, prism(PALETTE.white, shell(0, thicknessM), 0.4));
}

function barrelEnd(): Shape {
  const { halfWidthM, heightM, segments } = BARREL;
  const wall = prism(PAINT, archLine(halfWidthM - 0.2, heightM - 0.2, segments), 0.2);
  const frame = cuboid(PALETTE.white, 5.2, 1.3, 0.28).move(0, 1, 0);
  const panes = times(4, (index) => panel(glass, 1.1, 1.02).move(index * 1.25 - 1.875, 1.14, 0.17));
  return join(wall, frame, around(2, join(...panes)));
}

function chimney(): Shape {
  const pot = turned(tile, 6, [
    [0.2, 2.2],
    [0.16, 2.5, PALETTE.ink],
  ]);
  return join(cuboid(PAINT, 0.64, 2, 0.64), cuboid(stone, 0.8, 0.2, 0.8).move(0, 2, 0), pot);
}

export const ROOFS: Designs = {
  'roof-slope': () => ({ color: tile, shape: slope() }),
  'roof-gable': () => ({ color: tile, shape: tiledPrism(mirrored(tileLine(EAVES_M, RIDGE_M))) }),
  'roof-gable-end': () => ({ color: plaster, shape: gableEnd() }),
  'roof-hip': () => ({ color: tile, shape: tiled(turned(PAINT, 4, tileLine(EAVES_M, RIDGE_M)), RIDGE_M) }),
  'roof-tower': () => ({ color: 0x5b8fe0, shape: towerCap() }),
  'roof-barrel': () => ({ color: 0x6fb5c9, shape: barrel() }),
  'roof-barrel-end': () => ({ color: plaster, shape: barrelEnd() }),
  chimney: () => ({ color: 0xc98468, shape: chimney() }),
};
