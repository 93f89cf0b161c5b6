export interface SmoothingOptions {
  /** How many send intervals in the past others are drawn, before jitter adds to it. Default 1.2. */
  delaySends: number;
  /** How far past its last snapshot an entity is carried before it holds still. Default 250. */
  extrapolateMaxMs: number;
  /** The most that jitter may add to the interpolation delay. Default 250. */
  maxJitterDelayMs: number;
  /** How fast a correction to the player's own state fades from what is drawn. Default 12. */
  correctionEasePerSecond: number;
  /** How fast an entity blends back after it was extrapolated. Default 25. */
  blendBackPerSecond: number;
}

export const DEFAULT_SMOOTHING: SmoothingOptions = {
  delaySends: 1.2,
  extrapolateMaxMs: 250,
  maxJitterDelayMs: 250,
  correctionEasePerSecond: 12,
  blendBackPerSecond: 25,
};
