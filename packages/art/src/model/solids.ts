// The shapes that avatars and vehicles are assembled from. Lengths are in metres.
import { Quaternion, Vector3 } from 'three';
import { type Face, Shape, type Triple } from './shape.ts';

/** A colour holds from its row to the next row that has one. */
export type ProfileRow = readonly [radius: number, y: number, color?: number];
export type PathRow = readonly [y: number, z: number, radius: number, color?: number];

interface Loop {
  points: Vector3[];
  color: number | undefined;
}

function around(sides: number, point: (sin: number, cos: number) => Vector3): Vector3[] {
  return Array.from({ length: sides }, (_, index) => {
    const angle = (2 * Math.PI * index) / sides;
    return point(Math.sin(angle), Math.cos(angle));
  });
}

function withoutRepeats(corners: Vector3[]): Vector3[] {
  return corners.filter((corner, index) => corner.distanceTo(corners.at(index - 1) as Vector3) > 1e-7);
}

/** Stretches a skin over loops of equally many points. A loop may shrink to a point. */
function loft(loops: Loop[], firstColor: number): Shape {
  const faces: Face[] = [];
  let color = firstColor;
  loops.slice(0, -1).forEach((loop, row) => {
    const above = (loops[row + 1] as Loop).points;
    color = loop.color ?? color;
    loop.points.forEach((point, index) => {
      const next = (index + 1) % above.length;
      const corners = [point, loop.points[next], above[next], above[index]] as Vector3[];
      faces.push({ corners: withoutRepeats(corners), color });
    });
  });
  return new Shape(faces);
}

/** Joins ribs of equally many points, each running anticlockwise seen from the next. Its edges stay open. */
export function sheet(ribs: Triple[][], colorAt: (bay: number, strip: number) => number): Shape {
  const faces = ribs.slice(1).flatMap((next, bay) =>
    next.slice(1).map((_, strip): Face => {
      const rib = ribs[bay] as Triple[];
      const corners = [rib[strip], rib[strip + 1], next[strip + 1], next[strip]] as Triple[];
      return { corners: withoutRepeats(corners.map((corner) => new Vector3(...corner))), color: colorAt(bay, strip) };
    }),
  );
  return new Shape(faces.filter(({ corners }) => corners.length >= 3));
}

/** A flat convex face, anticlockwise seen from outside. */
export function polygon(color: number, corners: Triple[]): Shape {
  return new Shape([{ corners: withoutRepeats(corners.map((corner) => new Vector3(...corner))), color }]);
}

/** A straight round bar with open ends. */
export function rod(color: number, radius: number, from: Triple, to: Triple): Shape {
  const span = new Vector3(...to).sub(new Vector3(...from));
  const lean = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), span.clone().normalize());
  const upright = lathe(color, 6, [
    [radius, 0],
    [radius, span.length()],
  ]);
  return upright.warp((corner) => corner.applyQuaternion(lean)).move(...from);
}

/** Spins a profile, listed from the bottom up, about Y. One edge faces +Z. */
export function lathe(color: number, sides: number, profile: readonly ProfileRow[]): Shape {
  const loops = profile.map(([radius, y, band]) => ({
    points: around(sides, (sin, cos) => new Vector3(radius * sin, y, radius * cos)),
    color: band,
  }));
  return loft(loops, color);
}

/** A round tube along a path in the YZ plane. */
export function tube(color: number, sides: number, path: readonly PathRow[]): Shape {
  const loops = path.map((row, index) => {
    const [y, z, radius, band] = row;
    const before = path[index - 1] ?? row;
    const after = path[index + 1] ?? row;
    const front = new Vector3(0, before[1] - after[1], after[0] - before[0]).setLength(radius);
    const points = around(sides, (sin, cos) => new Vector3(radius * sin, y, z).addScaledVector(front, cos));
    return { points, color: band };
  });
  return loft(loops, color);
}

export function ball(color: number, radius: number, sides = 8, rows = 5): Shape {
  const profile = Array.from({ length: rows + 1 }, (_, row): ProfileRow => {
    const angle = (Math.PI * row) / rows;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  return lathe(color, sides, profile);
}

/** A ring lying flat, with a five-sided section. */
export function ring(color: number, radius: number, thickness: number, sides = 10): Shape {
  const profile = Array.from({ length: 6 }, (_, row): ProfileRow => {
    const angle = (2 * Math.PI * row) / 5;
    return [radius - thickness * Math.cos(angle), -thickness * Math.sin(angle)];
  });
  return lathe(color, sides, profile);
}

function octagon(halfWidth: number, halfDepth: number, chamfer: number, y: number): Vector3[] {
  const half = [
    new Vector3(halfWidth - chamfer, y, halfDepth),
    new Vector3(halfWidth, y, halfDepth - chamfer),
    new Vector3(halfWidth, y, chamfer - halfDepth),
    new Vector3(halfWidth - chamfer, y, -halfDepth),
  ];
  return [...half, ...half.map((point) => new Vector3(-point.x, y, -point.z))];
}

/** A box with bevelled edges, centred on the origin. */
export function box(color: number, width: number, height: number, depth: number, bevel: number): Shape {
  const end = (y: number) => octagon(width / 2 - bevel, depth / 2 - bevel, bevel / 3, y);
  const waist = (y: number) => octagon(width / 2, depth / 2, bevel, y);
  const top = height / 2;
  const loops = [end(-top), waist(bevel - top), waist(top - bevel), end(top)].map((points) => ({ points, color }));
  const caps = [end(-top).reverse(), end(top)].map((corners) => ({ corners, color }));
  return new Shape([...loft(loops, color).faces, ...caps]);
}
