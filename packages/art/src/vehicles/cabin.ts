import type { Shape, Triple } from '../model/shape.ts';
import { sheet } from '../model/solids.ts';
import { PAINT } from './vehicle.ts';

const GLASS = 0x2f4f86;
const GLINT = 0x5f9bd0;
const CORNER_M = 0.1;
const PILLAR_M = 0.09;
/** The strips of a level's outline that are windows. The rest are pillars. */
const WINDOW_STRIPS = [0, 2, 4, 6];

/** The cabin's plan at one height. */
export interface Level {
  y: number;
  halfWidth: number;
  front: number;
  back: number;
}

function outline({ y, halfWidth, front, back }: Level, pillar: number): Triple[] {
  return [
    [0, y, front],
    [halfWidth - CORNER_M, y, front],
    [halfWidth, y, front - CORNER_M],
    [halfWidth, y, pillar + PILLAR_M / 2],
    [halfWidth, y, pillar - PILLAR_M / 2],
    [halfWidth, y, back + 2 * CORNER_M],
    [halfWidth - CORNER_M, y, back],
    [0, y, back],
  ];
}

function between(low: Level, high: Level, share: number): Level {
  const mix = (key: keyof Level) => low[key] + (high[key] - low[key]) * share;
  return { y: mix('y'), halfWidth: mix('halfWidth'), front: mix('front'), back: mix('back') };
}

/** Tinted windows between painted pillars, with no roof. The door's pillar stands at z = `pillar`. */
export function cabin(floor: Level, eaves: Level, pillar: number): Shape {
  const bands = [PAINT, GLASS, GLINT];
  const ribs = [0, 0.28, 0.76, 1].map((share) => outline(between(floor, eaves, share), pillar));
  return sheet(ribs, (bay, strip) => (WINDOW_STRIPS.includes(strip) ? (bands[bay] as number) : PAINT)).pair();
}
