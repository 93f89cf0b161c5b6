import type { RoomTime } from '@wingyard/net';
import { lerp } from '../math/scalar.ts';
import { STEP_HZ } from '../movement/grids.ts';
import { COAST_MAX_MS } from './present-tuning.ts';

/** On a slower link than this, vehicles are drawn somewhat in the past: a guess so far ahead is costly and poor. */
const MAX_LEAD_STEPS = 45;
/** The player's pace changes in small jumps, which at 60 m/s would be jolts. These follow it, critically damped. */
const CLOSING_PER_S = 3;
const RATE_EASE_PER_S = 12;
const JUMP_STEPS = 9;

/**
 * The moment at which nearby vehicles are drawn: the player's own predicted step. While that stands still, as in build
 * mode or just after a reconnect, this runs on at the same lead. It stops when the link has been silent for too long.
 */
export class PresentClock {
  /** With its fraction. Null until the player has been predicted. */
  step: number | null = null;
  /** True when the last `read` moved it at once. */
  jumped = false;
  stopped = false;
  private leadSteps: number | null = null;
  private predictedStep = 0;
  private extraStepsPerS = 0;

  /** Call once a frame, with a time above zero. */
  read({ predictedStep, interpolatedStep, snapshotStep, sinceSnapshotMs }: RoomTime, elapsedS: number): void {
    const isPredicting = predictedStep !== this.predictedStep && predictedStep > snapshotStep;
    if (isPredicting) this.leadSteps = Math.min(MAX_LEAD_STEPS, predictedStep - interpolatedStep);
    this.predictedStep = predictedStep;
    this.jumped = false;
    this.stopped = sinceSnapshotMs > COAST_MAX_MS;
    if (this.leadSteps === null || this.stopped) return;

    const wanted = interpolatedStep + this.leadSteps;
    const steady = this.step === null ? wanted : this.step + elapsedS * STEP_HZ;
    this.jumped = Math.abs(wanted - steady) > JUMP_STEPS;
    const closingStepsPerS = ((wanted - steady) * (1 - Math.exp(-CLOSING_PER_S * elapsedS))) / elapsedS;
    const eased = lerp(closingStepsPerS, this.extraStepsPerS, Math.exp(-RATE_EASE_PER_S * elapsedS));
    this.extraStepsPerS = this.jumped ? 0 : eased;
    this.step = this.jumped ? wanted : steady + eased * elapsedS;
  }
}
