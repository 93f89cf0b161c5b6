import { isRecord } from './packed-json.ts';

export type Place = readonly [number, number, number];

/** The `position` of a state or of a spawn's data: `[x, y]`, `[x, y, z]` or an object with those keys. */
export function placeIn(value: unknown): Place | null {
  const position = isRecord(value) ? value.position : null;
  const parts = isRecord(position) ? [position.x, position.y, position.z] : position;
  if (!Array.isArray(parts)) return null;
  const [x, y, z = 0] = parts;
  return typeof x === 'number' && typeof y === 'number' && typeof z === 'number' ? [x, y, z] : null;
}

/** Infinite when either is unknown. */
export function distanceBetween(from: Place | null, to: Place | null): number {
  if (!from || !to) return Number.POSITIVE_INFINITY;
  return Math.hypot(from[0] - to[0], from[1] - to[1], from[2] - to[2]);
}
