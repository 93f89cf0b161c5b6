/** The collision of what is there to be jumped off, climbed, flown through or scored in. Lengths are in metres. */
import { TAU } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import { alongX, alongZ, box, moved, pair, standing, swept, times, turned } from './pieces-forms.ts';

/** The way up starts at -Z on the +X side, and has a landing at each corner, `landingM` out along both axes. */
export const LOOKOUT = Object.freeze({ flights: 8, flightRiseM: 2, landingM: 3 });
const DECK_M = 0.25;
const RAIL: [number, number] = [3.84, 3.96];

/** Turns a point about Y by whole quarter turns, the way that the lookout winds. It is exact. */
export function wound(quarterTurns: number, [x, y, z]: Vec3): Vec3 {
  return quarterTurns === 0 ? [x, y, z] : wound(quarterTurns - 1, [-z, y, x]);
}

export function kicker(): Vec3[][] {
  const heights = [0, 0.4, 1.05, 2];
  return times(3, (index) => {
    const [near, far] = [(10 * index) / 3 - 5, (10 * (index + 1)) / 3 - 5];
    const [low, high] = heights.slice(index) as [number, number];
    return alongX([-2.5, 2.5], [0, near], [low, near], [high, far], [0, far]);
  });
}

/**
 * Its mouth is toward +Z. The net is solid, and slopes so low that it turns a shot into the floor, where it dies. Nobody
 * fits in that far, so the floor rolls the ball back to the line. With a lower back, the ball would wedge out of reach.
 */
export function goal(): Vec3[][] {
  const side = alongX([2.5, 2.7], [0, -1.5], [0, 1.5], [2.6, 1.5], [1.2, -1.5]);
  const roof = alongX([-2.7, 2.7], [1.05, -1.5], [2.4, 1.5], [2.6, 1.5], [1.2, -1.5]);
  const floor = alongX([-2.5, 2.5], [0, -1.5], [0, 1.2], [0.34, -1.5]);
  return [...pair(side), roof, floor, box([-2.7, 2.7], [0, 1.2], [-1.5, -1.35])];
}

export function hangar(): Vec3[][] {
  const vault = swept(TAU / 2, 8, (cosine, sine) =>
    alongZ(17.8, [12.1 * cosine, 3 + 8.6 * sine], [11.6 * cosine, 3 + 8.1 * sine]),
  );
  const badge = turned(10, [1.4, -0.6], [1.4, 0.6]).map(([x, y, z]): Vec3 => [x, 12.1 + z, y]);
  const badges = [-8.4, 8.4].map((z) => moved(badge, 0, 0, z));
  return [...pair(box([11.6, 12.1], [0, 3], [-8.9, 8.9])), ...vault, ...badges];
}

function flight(index: number): Vec3[][] {
  const base = index * LOOKOUT.flightRiseM;
  const top = base + LOOKOUT.flightRiseM;
  const hulls = [
    alongX([2, 4], [Math.max(0, base - DECK_M), -2], [base, -2], [top, 2], [top - DECK_M, 2]),
    box([2, 4], [top - DECK_M, top], [2, 4]),
    box(RAIL, [base, base + 1.05], [-3.9, -2]),
    alongX(RAIL, [base, -2], [base + 1.05, -2], [top + 1.05, 2], [top, 2]),
    box(RAIL, [top, top + 1.05], [2, 3.9]),
  ];
  return hulls.map((hull) => hull.map((point) => wound(index % 4, point)));
}

export function lookout(): Vec3[][] {
  const topM = LOOKOUT.flights * LOOKOUT.flightRiseM;
  const posts = [-3.9, 3.9].flatMap((z) => pair(moved(standing(0.3, topM + 3, 0.3), 3.9, 0, z)));
  return [
    standing(4, topM, 4),
    ...times(LOOKOUT.flights, flight).flat(),
    ...posts,
    box([2, 4], [topM - DECK_M, topM], [-2, 2]),
    box([4, 6.4], [topM - DECK_M, topM], [-0.5, 0.5]),
    turned(4, [4.6, topM + 3], [2.2, topM + 4.4]),
    turned(4, [2.2, topM + 4.4], [0, topM + 6.6]),
  ];
}
