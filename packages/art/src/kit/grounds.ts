// Paved ground. It is as thin as the runway and, like it, collides with nothing, so what stands on it is at ground level.
import { join, type Shape, type Triple } from '../model/shape.ts';
import { polygon, sheet } from '../model/solids.ts';
import { PALETTE } from '../palette.ts';
import { type Designs, PAINT, PAINT_DEEP, PAINT_SOFT } from './design.ts';
import { cuboid, times } from './forms.ts';

const TOP_Y = 0.03;
/** The bed shows through the joints between the stones that lie on it. */
const BED_Y = 0.018;
const HALF_JOINT_M = 0.028;
const FLAGSTONE = 0xffe6c2;
const BRICKS = [0xf0906c, 0xf7a67e];
const PLAZA_HALF_M = 8;
const ROSETTE_M = 2.2;
const COURSE_M = 0.9;
const STONE_M = 1.65;
/** Counted outward from the rosette. */
const BRICK_COURSES = [0, 5];

type Corner = readonly [x: number, z: number];

/** From 0 to 1, and the same on every run. */
function scatter(first: number, second: number): number {
  const mixed = Math.imul(Math.imul(first + 3, 374761393) ^ Math.imul(second + 7, 668265263), 1274126177);
  return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
}

function stoneShade(course: number, index: number): number {
  return scatter(course, index) < 0.6 ? PAINT : PAINT_SOFT;
}

/** Its corners run anticlockwise seen from above. */
function stone(color: number, ...corners: Corner[]): Shape {
  return polygon(
    color,
    corners.map(([x, z]) => [x, TOP_Y, z]),
  );
}

function bed(sideM: number): Shape {
  return cuboid(PAINT_DEEP, sideM, BED_Y, sideM);
}

/** Flagstones in a running bond. */
function paving(): Shape {
  const courses = times(8, (course) => {
    const joints = course % 2 ? [-4, -3.2, -1.6, 0, 1.6, 3.2, 4] : [-4, -2.4, -0.8, 0.8, 2.4, 4];
    const [near, far] = [course - 4 + HALF_JOINT_M, course - 3 - HALF_JOINT_M];
    return joints.slice(1).map((joint, index) => {
      const [from, to] = [(joints[index] as number) + HALF_JOINT_M, joint - HALF_JOINT_M];
      return stone(stoneShade(course, index), [from, near], [from, far], [to, far], [to, near]);
    });
  });
  return join(bed(8), ...courses.flat());
}

function polar(radius: number, angle: number): Corner {
  return [radius * Math.sin(angle), radius * Math.cos(angle)];
}

/** An eight-pointed compass star on a disc. */
function rosette(): Shape {
  const { gold, amber, teal } = PALETTE;
  const eighth = Math.PI / 4;
  const point = times(8, (index) => {
    const angle = index * eighth;
    const [before, after] = [polar(0.95, angle - eighth / 2), polar(0.95, angle + eighth / 2)];
    const [tip, nextTip] = [polar(ROSETTE_M, angle), polar(ROSETTE_M, angle + eighth)];
    return join(
      stone(gold, [0, 0], before, tip),
      stone(amber, [0, 0], tip, after),
      stone(teal, after, tip, polar(ROSETTE_M, angle + eighth / 2), nextTip),
    );
  });
  return join(...point);
}

function plazaEdge(angle: number): number {
  return (PLAZA_HALF_M - HALF_JOINT_M) / Math.max(Math.abs(Math.sin(angle)), Math.abs(Math.cos(angle)));
}

/** One ring of stones, trimmed to the plaza's square. A joint falls on each of the square's corners. */
function ringOfStones(course: number): Shape[] {
  const inner = ROSETTE_M + course * COURSE_M + 2 * HALF_JOINT_M;
  const outer = ROSETTE_M + (course + 1) * COURSE_M;
  const count = course === 0 ? 16 : 4 * Math.round((Math.PI * outer) / 2 / STONE_M);
  return times(count, (index) => index).flatMap((index) => {
    const from = Math.PI / 4 + (2 * Math.PI * index) / count + HALF_JOINT_M / inner;
    const to = from + (2 * Math.PI) / count - (2 * HALF_JOINT_M) / inner;
    if (Math.max(plazaEdge(from), plazaEdge(to)) < inner + 0.2) return [];
    const at = (radius: number, angle: number) => polar(Math.min(radius, plazaEdge(angle)), angle);
    const color = BRICK_COURSES.includes(course) ? (BRICKS[index % 2] as number) : stoneShade(course, index);
    return [stone(color, at(inner, from), at(outer, from), at(outer, to), at(inner, to))];
  });
}

/** Rings of stone round a rosette, filling a square of 16 m. */
function plaza(): Shape {
  return join(bed(2 * PLAZA_HALF_M), rosette(), ...times(10, ringOfStones).flat());
}

/** Concrete bays, with a yellow line along Z. */
function taxiway(): Shape {
  const ribs = [-8, -4, 0, 4, 8].map((z) => [5, 0.16, -0.16, -5].map((x): Triple => [x, TOP_Y, z]));
  const top = sheet(ribs, (bay, strip) => (strip === 1 ? PALETTE.gold : (bay + strip / 2) % 2 ? PAINT_SOFT : PAINT));
  return join(
    top,
    cuboid(PAINT_SOFT, 10, TOP_Y, 16).cut(({ y }) => y > 0.99 * TOP_Y),
  );
}

export const GROUNDS: Designs = {
  paving: () => ({ color: FLAGSTONE, shape: paving() }),
  plaza: () => ({ color: FLAGSTONE, shape: plaza() }),
  taxiway: () => ({ color: 0xb9bcc6, shape: taxiway() }),
};
