// A ball pitch, its goals and the boards round it.
import { Vector3 } from 'three';
import { join, type Shape, type Triple } from '../model/shape.ts';
import { lathe, polygon, sheet } from '../model/solids.ts';
import { PALETTE } from '../palette.ts';
import { type Designs, PAINT, PAINT_DEEP } from './design.ts';
import { around, cuboid, mirrored, type Point, panel, prism, QUARTER_TURN, strut, times } from './forms.ts';

const { white } = PALETTE;
const TURF_Y = 0.018;
const CHALK_Y = 0.03;
const HALF_LINE_M = 0.08;
/** From the centre spot to the lines. A goal fits behind each end. */
const FIELD = { halfWidthM: 7.35, halfLengthM: 9.9 };
const CORNER_M = 1.75;
const HALF_CORD_M = 0.022;

/** A line through points given as `[x, z]`. */
function chalk(...points: Point[]): Shape {
  const strokes = points.slice(1).map(([toX, toZ], index) => {
    const [x, z] = points[index] as Point;
    const stroke = panel(white, 2 * HALF_LINE_M, Math.hypot(toX - x, toZ - z) + HALF_LINE_M).move(
      0,
      -HALF_LINE_M / 2,
      0,
    );
    return stroke.turn(-QUARTER_TURN, Math.atan2(x - toX, z - toZ), 0).move(x, CHALK_Y, z);
  });
  return join(...strokes);
}

function chalkRing(outerM: number, innerM: number, sides: number): Shape {
  return lathe(white, sides, [
    [outerM, CHALK_Y],
    [innerM, CHALK_Y],
  ]);
}

/** Mown in stripes, with its length along Z. */
function pitch(): Shape {
  const { halfWidthM: x, halfLengthM: z } = FIELD;
  const ribs = times(13, (rib) => [8, -8].map((side): Triple => [side, TURF_Y, 2 * rib - 12]));
  const turf = sheet(ribs, (stripe) => (stripe % 2 ? PAINT : PAINT_DEEP));
  const edge = cuboid(PAINT_DEEP, 16, TURF_Y, 24).cut(({ y }) => y > 0.99 * TURF_Y);
  const touchLine = chalk([x, 0], [x, z - CORNER_M], [x - CORNER_M, z], [0, z]);
  const half = join(touchLine, chalk([0, 6.5], [4, 6.5], [4, z])).pair();
  const centre = join(chalkRing(2.5 + HALF_LINE_M, 2.5 - HALF_LINE_M, 24), chalkRing(0.3, 0, 8));
  return join(turf, edge, around(2, half), chalk([-x, 0], [x, 0]), centre);
}

/** A ribbon that is seen from both sides. */
function cord(from: Vector3, to: Vector3, aside: Vector3): Shape {
  const edge = aside.clone().setLength(HALF_CORD_M);
  const points = [from.clone().sub(edge), to.clone().sub(edge), to.clone().add(edge), from.clone().add(edge)];
  const corners = points.map((point) => point.toArray());
  return join(polygon(white, corners), polygon(white, corners.toReversed()));
}

/** The cords that run between two edges, each given by its ends. */
function cords(gaps: number, first: [Triple, Triple], second: [Triple, Triple]): Shape[] {
  const along = ([from, to]: [Triple, Triple], share: number) => new Vector3(...from).lerp(new Vector3(...to), share);
  const aside = along(first, 1).sub(along(first, 0));
  return times(gaps - 1, (index) => cord(along(first, (index + 1) / gaps), along(second, (index + 1) / gaps), aside));
}

/** The corners go round a flat panel, and the meshes are counted along its first and second edges. */
function net([a, b, c, d]: [Triple, Triple, Triple, Triple], across: number, up: number): Shape {
  return join(...cords(across, [a, b], [d, c]), ...cords(up, [b, c], [a, d]));
}

/** The corners of the net on one side of a goal. */
function netCorners(x: number): Record<'foot' | 'top' | 'shoulder' | 'heel', Triple> {
  return { foot: [x, 0.05, 1.4], top: [x, 2.5, 1.4], shoulder: [x, 1.15, -1.45], heel: [x, 0.05, -1.45] };
}

/** Its mouth, 5 m wide and 2.4 m high, is toward +Z. */
function goal(): Shape {
  const mouth = mirrored([
    [0, 2.4],
    [2.5, 2.4],
    [2.5, 0],
    [2.7, 0],
    [2.7, 2.6],
  ]);
  const floor: Point[] = [
    [-1.2, 0],
    [1.4, 0],
    [1.4, 0.33],
  ];
  const [left, right] = [netCorners(2.6), netCorners(-2.6)];
  const side = join(
    cuboid(PAINT, 0.1, 1.2, 0.1).move(2.6, 0, -1.45),
    strut(PAINT, 0.08, left.top, left.shoulder),
    strut(PAINT, 0.08, left.foot, left.heel),
    net([left.foot, left.heel, left.shoulder, left.top], 7, 5),
  );
  return join(
    prism(PAINT, mouth, 0.2).move(0, 0, 1.4),
    prism(PAINT_DEEP, floor, 5.1).turn(0, QUARTER_TURN, 0),
    side.pair(),
    strut(PAINT, 0.08, left.shoulder, right.shoulder),
    strut(PAINT, 0.08, left.heel, right.heel),
    net([left.heel, right.heel, right.shoulder, left.shoulder], 13, 3),
    net([left.shoulder, right.shoulder, right.top, left.top], 13, 8),
  );
}

/** Higher than the middle of a ball, which would climb a lower one. */
function board(): Shape {
  return join(cuboid(white, 3.96, 0.62, 0.16), cuboid(PAINT, 4, 0.16, 0.24).move(0, 0.59, 0));
}

export const PITCH: Designs = {
  pitch: () => ({ color: 0x6cc257, shape: pitch() }),
  goal: () => ({ color: white, shape: goal() }),
  board: () => ({ color: PALETTE.blue, shape: board() }),
};
