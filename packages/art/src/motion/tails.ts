// How the thing on an avatar's back moves.
import { type Turns, wave } from './pose.ts';

/** The tail's angles at a phase of a loop. Effort is 0 when standing and 1 at a full run. */
export type TailMotion = (phase: number, effort: number) => Turns;

/** A tail that wags, with the tip following late. */
export const wagging: TailMotion = (phase, effort) => ({
  tail: [-0.2 * effort + 0.16 * effort * wave(2 * phase - 0.2), 0.42 * wave(phase), 0],
  tailTip: [-0.4 * effort + 0.25 * effort * wave(2 * phase - 0.4), 0, 0.35 * wave(phase + 0.3)],
});

/** Cloth that hangs at rest and streams out by `lift` radians at a run. */
export function streaming(lift: number): TailMotion {
  return (phase, effort) => ({
    tail: [0.05 + lift * effort + (0.03 + 0.14 * effort) * wave(2 * phase - 0.2), 0, 0.1 * wave(phase)],
    tailTip: [0.2 * effort + (0.05 + 0.4 * effort) * wave(2 * phase - 0.48), 0, 0.12 * wave(phase - 0.25)],
  });
}

/** A load that jogs on its straps. */
export const jogging: TailMotion = (phase, effort) => ({
  tail: [0.12 * effort * (1 + wave(2 * phase - 0.3)), 0, (0.02 + 0.1 * effort) * wave(phase - 0.2)],
});

/** A clockwork key that turns once a loop. */
export const winding: TailMotion = (phase) => ({ tail: [0, 0, 2 * Math.PI * phase] });
