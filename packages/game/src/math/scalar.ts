export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Eases from 0 at `from` to 1 at `to`. `from` may be the larger. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

export function length2(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The nearest multiple of `grid`. Never -0, which would not survive the wire. */
export function roundTo(value: number, grid: number): number {
  // `Math.round` branches on the fraction, which is as good as random.
  return Math.floor(value / grid + 0.5) * grid + 0;
}

/** Goes from `from` toward `to` by `change` at most. */
export function approach(from: number, to: number, change: number): number {
  return from + clamp(to - from, -change, change);
}
