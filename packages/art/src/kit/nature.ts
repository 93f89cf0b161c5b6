// Plants and rocks. A tree's origin is the foot of its trunk, and its paint is its leaves.
import { join, type Shape, type Triple } from '../model/shape.ts';
import { lathe, type ProfileRow, polygon } from '../model/solids.ts';
import { PALETTE } from '../palette.ts';
import { type Designs, PAINT, PAINT_DEEP, PAINT_SOFT, TONES } from './design.ts';
import { paintFacing, QUARTER_TURN, times, turned, wrap } from './forms.ts';

const { bark } = TONES;
const HEARTWOOD = 0xf0cf98;
const STEM = 0x4c9e48;
const ROCK = 0xbab6b6;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

function litFromAbove(shape: Shape): Shape {
  return paintFacing(
    paintFacing(shape, PAINT, ({ y }) => y > 0.5),
    PAINT_DEEP,
    ({ y }) => y < -0.2,
  );
}

/** A rough ball of leaves, in `2 * corners - 4` triangles. */
export function clump(radius: number, corners: number): Shape {
  const points = times(corners, (index): Triple => {
    const y = 1 - (2 * index + 1) / corners;
    const reach = radius * Math.sqrt(1 - y * y);
    return [reach * Math.cos(index * GOLDEN_ANGLE), radius * y, reach * Math.sin(index * GOLDEN_ANGLE)];
  });
  return litFromAbove(wrap(PAINT_SOFT, points));
}

function trunk(color: number, rows: ProfileRow[]): Shape {
  return turned(color, 5, [...rows, [0, (rows.at(-1) as ProfileRow)[1] + 1]]);
}

/** A leaf or petal with no thickness, seen from both sides. */
function blade(color: number, corners: Triple[]): Shape {
  return join(polygon(color, corners), polygon(color, corners.toReversed()));
}

function pine(): Shape {
  const tier = (color: number, radius: number, y: number, height: number) =>
    turned(color, 7, [
      [0, y + 0.3, PAINT_DEEP],
      [radius, y, color],
      [0, y + height],
    ]).turn(0, y, 0);
  const tiers = [
    tier(PAINT_DEEP, 1.9, 1.9, 2.6),
    tier(PAINT_SOFT, 1.55, 3.1, 2.3),
    tier(PAINT_SOFT, 1.2, 4.2, 2),
    tier(PAINT, 0.8, 5.3, 1.7),
  ];
  return join(
    trunk(bark, [
      [0.36, 0],
      [0.24, 0.5],
      [0.2, 2.3],
    ]),
    ...tiers,
  );
}

function roundTree(): Shape {
  return join(
    trunk(bark, [
      [0.44, 0],
      [0.27, 0.55],
      [0.22, 2.9],
    ]),
    clump(1.9, 24).scale(1, 0.9, 1).move(0, 4, 0),
    clump(1.25, 15).move(1.25, 3.15, 0.5),
    clump(1.15, 14).turn(0, 1, 0).move(-1.3, 3.25, -0.35),
  );
}

function birch(): Shape {
  const { white, slate } = PALETTE;
  const rows: ProfileRow[] = [
    [0.19, 0],
    [0.17, 0.7, slate],
    [0.17, 0.82, white],
    [0.15, 1.6, slate],
    [0.15, 1.7, white],
    [0.12, 3],
  ];
  const crown = clump(1.3, 20).scale(1, 1.65, 1).move(0, 4.4, 0);
  return join(trunk(white, rows), crown, clump(0.85, 12).scale(1, 1.3, 1).move(0.65, 3.3, 0.35));
}

function frond(color: number): Shape {
  const spine: Triple = [0, 0.65, 1.3];
  const edge: Triple = [0.7, 0.1, 1.35];
  const inner = blade(color, [[0, 0, 0], spine, edge]);
  return join(inner, blade(color, [spine, [0, -0.7, 2.9], edge])).pair();
}

function palm(): Shape {
  const heightM = 5.2;
  const leanM = 0.6;
  const stem = turned(0xb98a58, 5, [
    [0.3, 0],
    [0.21, 1.3, 0xa67648],
    [0.18, 2.6, 0xb98a58],
    [0.16, 3.9, 0xa67648],
    [0.14, heightM],
  ]);
  const fronds = times(7, (index) =>
    frond(index % 2 ? PAINT_DEEP : PAINT).turn(index % 2 ? 0.15 : -0.2, index * 0.9, 0),
  );
  const nuts = turned(PALETTE.cocoa, 5, [
    [0, -0.5],
    [0.3, -0.2],
    [0, 0.1],
  ]);
  return join(
    stem.warp((corner) => corner.setX(corner.x + leanM * (corner.y / heightM) ** 2)),
    join(...fronds, nuts).move(leanM, heightM, 0),
  );
}

/** Presses what is below the ground up on to it. */
function grounded(shape: Shape): Shape {
  const points = shape.faces.flatMap(({ corners }) => corners.map(({ x, y, z }): Triple => [x, Math.max(0, y), z]));
  return litFromAbove(wrap(PAINT_SOFT, points));
}

function bush(): Shape {
  return join(
    grounded(clump(0.72, 16).move(0, 0.45, 0)),
    grounded(clump(0.5, 12).move(0.58, 0.28, 0.15)),
    grounded(clump(0.46, 12).move(-0.58, 0.25, 0.1)),
  );
}

function flower(height: number): Shape {
  const head = lathe(PAINT_SOFT, 5, [
    [0, -0.08],
    [0.17, 0.02, PAINT],
    [0, 0],
  ]);
  const eye = lathe(PALETTE.gold, 3, [
    [0.07, 0],
    [0, 0.06],
  ]);
  const stem = turned(STEM, 3, [
    [0.022, 0],
    [0, height],
  ]);
  const leaf = blade(STEM, [
    [0, 0, 0],
    [0.2, 0.2, 0.06],
    [0.05, 0.16, -0.06],
  ]);
  return join(
    stem,
    leaf,
    join(head, eye)
      .turn(0.3, 0, 0)
      .move(0, height - 0.03, 0),
  );
}

function flowers(): Shape {
  const plant = (index: number) =>
    flower(0.55 - 0.05 * index)
      .move(0, 0, 0.1 + 0.1 * index)
      .turn(0, index * GOLDEN_ANGLE, 0);
  return join(...times(5, plant));
}

/** Each ring is `[radius, y]`. Every other corner is pulled in and down, which makes the facets uneven. */
function rock(rings: [number, number][], depthShare: number): Shape {
  const points = rings.flatMap(([radius, y], ring) =>
    times(6, (index): Triple => {
      const angle = ((index + ring / 2) * Math.PI) / 3;
      const share = 1 - 0.08 * ((index + ring) % 3);
      return [radius * share * Math.cos(angle), y * share, radius * share * depthShare * Math.sin(angle)];
    }),
  );
  return litFromAbove(wrap(PAINT_SOFT, points));
}

function log(): Shape {
  const rows: ProfileRow[] = [
    [0, -1.5, HEARTWOOD],
    [0.24, -1.5, PAINT_DEEP],
    [0.3, -1.45, PAINT],
    [0.3, 1.45, PAINT_DEEP],
    [0.24, 1.5, HEARTWOOD],
  ];
  const branch = turned(PAINT, 5, [
    [0.12, 0],
    [0.08, 0.65, HEARTWOOD],
  ])
    .turn(0.4, 0, -0.4)
    .move(0.4, 0.3, 0);
  return join(turned(PAINT, 8, rows).turn(0, 0, QUARTER_TURN).move(0, 0.3, 0), branch);
}

function stump(): Shape {
  return turned(PAINT, 8, [
    [0.5, 0],
    [0.36, 0.18],
    [0.33, 0.5, PAINT_DEEP],
    [0.27, 0.5, HEARTWOOD],
  ]);
}

export const NATURE: Designs = {
  'tree-pine': () => ({ color: 0x35a06f, shape: pine() }),
  'tree-round': () => ({ color: 0x66bf4c, shape: roundTree() }),
  'tree-birch': () => ({ color: 0xc3d957, shape: birch() }),
  'tree-palm': () => ({ color: 0x4fbd5c, shape: palm() }),
  bush: () => ({ color: 0x4fae54, shape: bush() }),
  flowers: () => ({ color: 0xff7fa8, shape: flowers() }),
  'rock-round': () => ({
    color: ROCK,
    shape: rock(
      [
        [0.95, 0],
        [1.05, 0.6],
        [0.55, 1.3],
      ],
      0.85,
    ),
  }),
  'rock-tall': () => ({
    color: ROCK,
    shape: rock(
      [
        [0.95, 0],
        [1, 1.3],
        [0.42, 3],
      ],
      0.8,
    ),
  }),
  'rock-flat': () => ({
    color: ROCK,
    shape: rock(
      [
        [1.65, 0],
        [1.5, 0.35],
        [1.05, 0.6],
      ],
      0.75,
    ),
  }),
  log: () => ({ color: 0x9a6843, shape: log() }),
  stump: () => ({ color: 0x9a6843, shape: stump() }),
};
