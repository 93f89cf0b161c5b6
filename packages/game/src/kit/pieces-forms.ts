/** The convex forms that the built-in pieces collide as, each given by its corner points. */
import { cos, sin, TAU } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';

export type Span = readonly [from: number, to: number];

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Stretches an outline of `[y, z]` points along X. */
export function alongX(xs: Span, ...outline: [number, number][]): Vec3[] {
  return xs.flatMap((x) => outline.map(([y, z]): Vec3 => [x, y, z]));
}

/** Stretches an outline of `[x, y]` points to a depth about z = 0. */
export function alongZ(depth: number, ...outline: [number, number][]): Vec3[] {
  return [-depth / 2, depth / 2].flatMap((z) => outline.map(([x, y]): Vec3 => [x, y, z]));
}

export function box(xs: Span, [bottom, top]: Span, [near, far]: Span): Vec3[] {
  return alongX(xs, [bottom, near], [bottom, far], [top, far], [top, near]);
}

/** A box that stands on the origin. */
export function standing(width: number, height: number, depth: number): Vec3[] {
  return box([-width / 2, width / 2], [0, height], [-depth / 2, depth / 2]);
}

export function moved(hull: Vec3[], byX: number, byY: number, byZ: number): Vec3[] {
  return hull.map(([x, y, z]) => [x + byX, y + byY, z + byZ]);
}

/** The part and its reflection across x = 0. */
export function pair(hull: Vec3[]): Vec3[][] {
  return [hull, hull.map(([x, y, z]): Vec3 => [-x, y, z])];
}

/** Spins rows of `[radius, y]` about Y, with a flat side toward +Z. A radius is measured to the middle of a side. */
export function turned(sides: number, ...rows: [number, number][]): Vec3[] {
  const toCorner = 1 / cos(TAU / sides / 2);
  return rows.flatMap(([radius, y]) =>
    times(radius === 0 ? 1 : sides, (index): Vec3 => {
      const angle = (TAU * (index + 0.5)) / sides;
      return [radius * toCorner * sin(angle), y, radius * toCorner * cos(angle)];
    }),
  );
}

/** One part between each cross-section and the next, over an angle. */
export function swept(angle: number, segments: number, section: (cosine: number, sine: number) => Vec3[]): Vec3[][] {
  const at = (index: number) => section(cos((angle * index) / segments), sin((angle * index) / segments));
  return times(segments, (index) => [...at(index), ...at(index + 1)]);
}
