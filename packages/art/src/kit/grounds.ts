// Paved ground. It is as thin as the runway and, like it, collides with nothing, so what stands on it is at ground level.
import { join, type Shape, type Triple } from '../model/shape.ts';
import { sheet } from '../model/solids.ts';
import { PALETTE } from '../palette.ts';
import { type Designs, PAINT, PAINT_DEEP, PAINT_SOFT } from './design.ts';
import { cuboid, times } from './forms.ts';

const TOP_Y = 0.03;
const FLAGSTONE = 0xe6d3b3;
const BRICK = 0xdd9474;
const PALE_BRICK = 0xe6a585;
const SHADES = [PAINT, PAINT_SOFT, PAINT_DEEP];
const PLAZA_SECTORS = 24;
const PLAZA_RINGS_M = [0, 1, 2.3, 2.8, 4, 5.3, 6.6, 7.3];

/** From 0 to 1, and the same on every run. */
function scatter(first: number, second: number): number {
  const mixed = Math.imul(Math.imul(first + 3, 374761393) ^ Math.imul(second + 7, 668265263), 1274126177);
  return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
}

/** No stone has the shade of the one beside it. */
function stoneShade(row: number, column: number): number {
  const isOdd = (row + column) % 2 === 1;
  return SHADES[isOdd ? 1 : 2 * Math.floor(scatter(row, column) * 1.7)] as number;
}

function slab(top: Shape, sideM: number): Shape {
  return join(
    top,
    cuboid(PAINT_SOFT, sideM, TOP_Y, sideM).cut(({ y }) => y > 0.99 * TOP_Y),
  );
}

/** Uneven flagstones, with straight outer edges so that tiles meet. */
function paving(): Shape {
  const stray = (line: number, other: number) => (line % 8 === 0 ? 0 : 0.44 * (scatter(line, other) - 0.5));
  const ribs = times(9, (row) =>
    times(9, (column): Triple => [4 - column + stray(column, row), TOP_Y, row - 4 + stray(row, column + 9)]),
  );
  return slab(sheet(ribs, stoneShade), 8);
}

function plazaColor(ring: number, sector: number): number {
  const point = Math.floor(((sector + 1) % PLAZA_SECTORS) / 2);
  if (ring === 0) return PALETTE.gold;
  if (ring === 1) return point % 2 ? PALETTE.cream : PALETTE.teal;
  if (ring === 2 || ring === 6) return sector % 2 ? BRICK : PALE_BRICK;
  return stoneShade(ring, sector);
}

/** Rings of stone round a rosette, filling a square of 16 m. */
function plaza(): Shape {
  const ring = (radiusAt: (sin: number, cos: number) => number) =>
    times(PLAZA_SECTORS + 1, (index): Triple => {
      const angle = (-2 * Math.PI * index) / PLAZA_SECTORS;
      const radius = radiusAt(Math.sin(angle), Math.cos(angle));
      return [radius * Math.sin(angle), TOP_Y, radius * Math.cos(angle)];
    });
  const edge = ring((sin, cos) => 8 / Math.max(Math.abs(sin), Math.abs(cos)));
  return slab(sheet([...PLAZA_RINGS_M.map((radius) => ring(() => radius)), edge], plazaColor), 16);
}

/** Concrete bays, with a yellow line along Z. */
function taxiway(): Shape {
  const ribs = [-8, -4, 0, 4, 8].map((z) => [5, 0.16, -0.16, -5].map((x): Triple => [x, TOP_Y, z]));
  const top = sheet(ribs, (bay, strip) => (strip === 1 ? PALETTE.gold : (SHADES[(bay + strip / 2) % 2] as number)));
  return join(
    top,
    cuboid(PAINT_SOFT, 10, TOP_Y, 16).cut(({ y }) => y > 0.99 * TOP_Y),
  );
}

export const GROUNDS: Designs = {
  paving: () => ({ color: FLAGSTONE, shape: paving() }),
  plaza: () => ({ color: FLAGSTONE, shape: plaza() }),
  taxiway: () => ({ color: 0xa9adb8, shape: taxiway() }),
};
