import { type CorrectionTuning, DEFAULT_CORRECTION_TUNING } from '@wingyard/net';
import type { VehicleKind } from '../movement/vehicle-kinds.ts';

export const COAST_MAX_MS = DEFAULT_CORRECTION_TUNING.coastMaxMs;

export interface PresentTuning extends CorrectionTuning {
  /** Per second: how fast a correction builds up and dies away. Keep it several times the gains, or they overshoot. */
  onsetGain: number;
  /** Per second: how fast a change of the relayed steering sets in. */
  steeringGain: number;
}

/** A message that is 300 ms late is no stall yet. */
const COMMON = { ...DEFAULT_CORRECTION_TUNING, extrapolateMaxMs: 500 };
const WATCHED = { ...COMMON, onsetGain: 40, steeringGain: Number.POSITIVE_INFINITY };
/** The camera shakes with the vehicle that a passenger sits in, and they do not notice an error of a few metres. */
const RIDDEN = { ...COMMON, positionGain: 1.5, velocityGain: 4, rotationGain: 3, onsetGain: 8, steeringGain: 20 };

/** A snap distance is about a third of a second at top speed. A ridden vehicle strays further. */
export const PRESENT_TUNING: Readonly<Record<'watched' | 'ridden', Record<VehicleKind, PresentTuning>>> = {
  watched: { car: { ...WATCHED, snapDistance: 10 }, plane: { ...WATCHED, snapDistance: 20 } },
  ridden: { car: { ...RIDDEN, snapDistance: 15 }, plane: { ...RIDDEN, snapDistance: 30 } },
};
