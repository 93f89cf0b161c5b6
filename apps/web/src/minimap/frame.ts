/**
 * Maps keep north, which is +Z, at the top. Seen from above that puts +X on the left, so map coordinates are
 * `east = -x` and `south = -z`, in metres.
 */
import type { Vec3 } from '@wingyard/game';

/** The square of the world that a canvas shows. */
export interface MapFrame {
  /** Its middle. */
  east: number;
  south: number;
  spanM: number;
  /** The canvas's side, in its own pixels. */
  sizePx: number;
}

const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];
const HERE_WITHIN_M = 3;
const M_PER_KM = 1000;

export function pixelX(frame: MapFrame, position: Readonly<Vec3>): number {
  return ((-position[0] - frame.east) / frame.spanM + 0.5) * frame.sizePx;
}

export function pixelY(frame: MapFrame, position: Readonly<Vec3>): number {
  return ((-position[2] - frame.south) / frame.spanM + 0.5) * frame.sizePx;
}

/** Centres the frame on a place, but goes no further than keeps it within `limitM` of the world's middle. */
export function centreOn(frame: MapFrame, position: Readonly<Vec3>, limitM = Number.POSITIVE_INFINITY): void {
  const slackM = Math.max(0, limitM - frame.spanM / 2);
  frame.east = Math.max(-slackM, Math.min(slackM, -position[0]));
  frame.south = Math.max(-slackM, Math.min(slackM, -position[2]));
}

/** Over the ground. */
export function distanceM(from: Readonly<Vec3>, to: Readonly<Vec3>): number {
  return Math.hypot(to[0] - from[0], to[2] - from[2]);
}

/** The compass point that someone with this yaw faces. */
export function compassPoint(yaw: number): string {
  const eighths = Math.round(-yaw / (Math.PI / 4));
  return COMPASS.at(eighths % COMPASS.length) ?? '';
}

/** Such as "120 m north-east". */
export function wayTo(from: Readonly<Vec3>, to: Readonly<Vec3>): string {
  const metres = Math.round(distanceM(from, to));
  if (metres < HERE_WITHIN_M) return 'here';
  const length = metres < M_PER_KM ? `${metres} m` : `${(metres / M_PER_KM).toFixed(1)} km`;
  return `${length} ${compassPoint(Math.atan2(to[0] - from[0], to[2] - from[2]))}`;
}
