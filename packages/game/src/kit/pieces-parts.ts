/** The collision of the pieces that take more than a line to describe. Lengths are in metres. */
import { cos, sin, TAU } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import { alongX, alongZ, box, pair, standing, swept, times, turned } from './pieces-forms.ts';

export const ROAD_HEIGHT_M = 0.05;
const STAIR_STEPS = 5;

/** Each step is a slab that reaches the back. */
export function stairs(): Vec3[][] {
  return times(STAIR_STEPS, (index) => {
    const front = (2 * index - STAIR_STEPS) / (2 * STAIR_STEPS);
    return box([-0.5, 0.5], [index / STAIR_STEPS, (index + 1) / STAIR_STEPS], [front, 0.5]);
  });
}

export function sphere(): Vec3[] {
  const rows = times(7, (row): [number, number] => {
    const angle = (TAU * row) / 12;
    return [row % 6 === 0 ? 0 : 0.49 * sin(angle), 0.5 - 0.5 * cos(angle)];
  });
  return turned(12, ...rows);
}

export function arch(): Vec3[][] {
  const vault = swept(TAU / 2, 6, (cosine, sine) => alongZ(0.8, [1.4 * cosine, 2 + 1.4 * sine], [1.4 * cosine, 4]));
  return [...pair(box([1.4, 2], [0, 4], [-0.4, 0.4])), ...vault];
}

export function ring(): Vec3[][] {
  const section = [
    [8.5, 0],
    [9.25, -0.6],
    [10, 0],
    [9.25, 0.6],
  ] as const;
  return swept(TAU, 16, (cosine, sine) => section.map(([radius, z]) => [radius * cosine, 10 + radius * sine, z]));
}

export function doorway(): Vec3[][] {
  return [...pair(box([0.8, 2], [0, 3], [-0.15, 0.15])), box([-0.8, 0.8], [2.5, 3], [-0.15, 0.15])];
}

export function gate(): Vec3[][] {
  return [...pair(box([1.55, 1.95], [0, 2.75], [-0.2, 0.2])), box([-2, 2], [2.75, 3.14], [-0.5, 0.5])];
}

/** An open shell, so that people and planes fit under it. */
export function barrelRoof(): Vec3[][] {
  return swept(TAU / 2, 8, (cosine, sine) => alongZ(4, [6.15 * cosine, 3.9 * sine], [5.9 * cosine, 3.65 * sine]));
}

export function barrelEnd(): Vec3[] {
  return alongZ(
    0.2,
    ...times(9, (index) => [6.05 * cos((TAU * index) / 16), 3.8 * sin((TAU * index) / 16)] as [number, number]),
  );
}

/** A quarter turn of 8 m wide road that fills a square, about the square's corner at +X and +Z. */
export function bend(sideM: number, segments: number): Vec3[][] {
  return swept(TAU / 4, segments, (cosine, sine) =>
    [sideM - 8, sideM].flatMap((radius) =>
      [0, ROAD_HEIGHT_M].map((y): Vec3 => [sideM / 2 - radius * cosine, y, sideM / 2 - radius * sine]),
    ),
  );
}

export function bridge(): Vec3[][] {
  return [standing(8, ROAD_HEIGHT_M, 8), ...pair(alongX([3.6, 4], [0, -4], [0, 4], [1.6, 2.45], [1.6, -2.45]))];
}

/** The trunk leans toward +X. */
export function palm(): Vec3[][] {
  const trunk = (bottom: number, top: number) =>
    turned(6, [0.22, bottom], [0.2, top]).map(([x, y, z]): Vec3 => [x + (0.6 * y * y) / (5.2 * 5.2), y, z]);
  return [trunk(0, 2.6), trunk(2.6, 5.2)];
}

/** Each ring is `[radius, y]`, with its corners pulled in and down as the model's are. */
export function rock(depthShare: number, ...rings: [number, number][]): Vec3[] {
  return rings.flatMap(([radius, y], ringIndex) =>
    times(6, (index): Vec3 => {
      const angle = ((index + ringIndex / 2) * TAU) / 6;
      const share = 1 - 0.08 * ((index + ringIndex) % 3);
      return [radius * share * cos(angle), y * share, radius * share * depthShare * sin(angle)];
    }),
  );
}

export function log(): Vec3[][] {
  const trunk = turned(8, [0.3, -1.5], [0.3, 1.5]).map(([x, y, z]): Vec3 => [y, x + 0.3, z]);
  return [trunk, box([0.5, 0.7], [0.5, 0.85], [0.1, 0.28])];
}

export function pole(heightM: number): Vec3[][] {
  return [turned(4, [0.25, 0], [0.16, 0.3]), turned(8, [0.1, 0.3], [0.1, heightM])];
}

export function bench(): Vec3[][] {
  return [standing(1.8, 0.46, 0.6), box([-0.9, 0.9], [0.46, 0.95], [-0.3, -0.16])];
}

export function fountain(): Vec3[][] {
  return [turned(8, [1.9, 0], [2, 0.6]), turned(8, [0.3, 0.6], [0.25, 1.2]), turned(8, [0.2, 1.2], [0.88, 1.6])];
}

export function stall(): Vec3[][] {
  const posts = [-0.8, 0.8].flatMap((z) => pair(box([1.29, 1.41], [0, 2.45], [z - 0.06, z + 0.06])));
  const awning = alongX([-1.5, 1.5], [2.5, -1], [2.6, -1], [2.9, -0.3], [2.4, 1], [2.2, 1]);
  return [box([-1.4, 1.4], [0, 0.95], [0.05, 0.85]), awning, ...posts];
}
