// The plain forms that building pieces are assembled from. They spend no triangle on a bevel. Lengths are in metres.
import { Quaternion, ShapeUtils, Vector2, Vector3 } from 'three';
import { ConvexHull } from 'three/addons/math/ConvexHull.js';
import { areaNormal, join, Shape, type Triple } from '../model/shape.ts';
import { lathe, type ProfileRow, polygon } from '../model/solids.ts';

export const QUARTER_TURN = Math.PI / 2;

export type Point = readonly [x: number, y: number];

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** An outline in the XY plane, drawn out to `depth` about z = 0. It may be concave, and may run either way. */
export function prism(color: number, outline: readonly Point[], depth: number): Shape {
  const points = outline.map((point) => new Vector2(...point));
  if (ShapeUtils.isClockWise(points)) points.reverse();
  const front = points.map(({ x, y }): Triple => [x, y, depth / 2]);
  const back = points.map(({ x, y }): Triple => [x, y, -depth / 2]);
  const caps = ShapeUtils.triangulateShape(points, []).flatMap((corners) => [
    polygon(
      color,
      corners.map((corner) => front[corner] as Triple),
    ),
    polygon(color, corners.map((corner) => back[corner] as Triple).reverse()),
  ]);
  const sides = points.map((_, index) => {
    const next = (index + 1) % points.length;
    return polygon(color, [back[index], back[next], front[next], front[index]] as Triple[]);
  });
  return join(...caps, ...sides);
}

/** An outline with its reflection across x = 0, from the half that lies toward +X. */
export function mirrored(half: readonly Point[]): Point[] {
  const other = half.filter(([x]) => x > 1e-9).map(([x, y]): Point => [-x, y]);
  return [...half, ...other.reverse()];
}

/** The upper half of an ellipse, from +X over to -X. */
export function archLine(halfWidth: number, height: number, segments: number): Point[] {
  return times(segments + 1, (index) => {
    const angle = (Math.PI * index) / segments;
    return [halfWidth * Math.cos(angle), height * Math.sin(angle)];
  });
}

/** A box that stands on the origin. */
export function cuboid(color: number, width: number, height: number, depth: number): Shape {
  const outline = mirrored([
    [width / 2, 0],
    [width / 2, height],
  ]);
  return prism(color, outline, depth);
}

/** A rectangle that stands on the origin and faces +Z. */
export function panel(color: number, width: number, height: number): Shape {
  const x = width / 2;
  return polygon(color, [
    [-x, 0, 0],
    [x, 0, 0],
    [x, height, 0],
    [-x, height, 0],
  ]);
}

/** A closed solid of revolution, with a flat side toward +Z. Each radius is measured to the middle of a side. */
export function turned(color: number, sides: number, profile: readonly ProfileRow[]): Shape {
  const [firstRadius, bottom, firstColor = color] = profile[0] as ProfileRow;
  const [lastRadius, top] = profile.at(-1) as ProfileRow;
  const toCorner = 1 / Math.cos(Math.PI / sides);
  const rim = (radius: number, y: number) =>
    times(sides, (index): Triple => {
      const angle = (2 * Math.PI * index) / sides;
      return [radius * Math.sin(angle), y, radius * Math.cos(angle)];
    });
  const lastColor = profile.findLast((row) => row[2] !== undefined)?.[2] ?? color;
  const parts = [lathe(color, sides, profile)];
  if (firstRadius > 0) parts.push(polygon(firstColor, rim(firstRadius, bottom).reverse()));
  if (lastRadius > 0) parts.push(polygon(lastColor, rim(lastRadius, top)));
  return join(...parts)
    .scale(toCorner, 1, toCorner)
    .turn(0, Math.PI / sides, 0);
}

/** A square bar with open ends, which must both be buried in other parts. */
export function strut(color: number, width: number, from: Triple, to: Triple): Shape {
  const span = new Vector3(...to).sub(new Vector3(...from));
  const lean = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), span.clone().normalize());
  const side = panel(color, width, span.length()).move(0, 0, width / 2);
  return around(4, side)
    .warp((corner) => corner.applyQuaternion(lean))
    .move(...from);
}

/** The convex solid that wraps the points. */
export function wrap(color: number, points: readonly Triple[]): Shape {
  const { faces } = new ConvexHull().setFromPoints(points.map((point) => new Vector3(...point)));
  const cornersOf = ({ edge }: (typeof faces)[number]) =>
    [edge, edge.next, edge.next.next].map((side) => side.head().point);
  return new Shape(faces.map((face) => ({ corners: cornersOf(face), color })));
}

/** Copies spaced evenly about Y. */
export function around(count: number, shape: Shape): Shape {
  return join(...times(count, (index) => shape.turn(0, (2 * Math.PI * index) / count, 0)));
}

/** Recolours the faces whose unit normals pass the test. */
export function paintFacing(shape: Shape, color: number, where: (normal: Vector3) => boolean): Shape {
  return new Shape(shape.faces.map((face) => (where(areaNormal(face).normalize()) ? { ...face, color } : face)));
}
