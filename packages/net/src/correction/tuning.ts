/** How a replica is steered toward its owner's state. A gain acts as `1 - exp(-gain * dt)`, so alike at any rate. */
export interface CorrectionTuning {
  /** Position error, in world units, that is left alone. Default 0.02. */
  deadzone: number;
  /** The same for rotation, in radians. Default one degree. */
  rotationDeadzone: number;
  /** Position error past which the replica is set outright. Raise it for fast things. Default 2. */
  snapDistance: number;
  /**
   * Per second: how fast a mover's error is removed, a dynamic body's velocity nears the corrective velocity, and a
   * kinematic body's position is eased. Default 6.
   */
  positionGain: number;
  /** Per second: how much extra velocity a dynamic body's position error asks for. Default 4. */
  velocityGain: number;
  /** Per second: how fast rotation is eased. Default 8. */
  rotationGain: number;
  /** The furthest that a snapshot is carried along its velocity. Default 250. */
  extrapolateMaxMs: number;
  /** How long a silence a moving replica rides out on its own simulation. 0 turns coasting off. Default 1,000. */
  coastMaxMs: number;
}

export const DEFAULT_CORRECTION_TUNING: Readonly<CorrectionTuning> = Object.freeze({
  deadzone: 0.02,
  rotationDeadzone: Math.PI / 180,
  snapDistance: 2,
  positionGain: 6,
  velocityGain: 4,
  rotationGain: 8,
  extrapolateMaxMs: 250,
  coastMaxMs: 1000,
});

/** The share of an error that `gain` removes in `dtMs`. */
export function shareOf(gain: number, dtMs: number): number {
  return dtMs > 0 ? 1 - Math.exp((-gain * dtMs) / 1000) : 0;
}
