import type { Vec3 } from '../math/vector.ts';
import { EMOTE_STEPS, type Emote } from './emotes.ts';
import { STEP_HZ } from './grids.ts';

/** All that a walker's next step depends on. Timers are whole steps, from 0 to their entry in `WALKER_COUNTS`. */
export interface WalkerState {
  /** The feet. */
  position: Vec3;
  /** What the walker strives for: a wall holds the body back, but does not lessen this. */
  velocity: Vec3;
  yaw: number;
  /** The height at which the current fall began, on the same grid as `position`. */
  fallFromY: number;
  /** Steps since the feet left the ground or the water. 0 while in either; at its limit from the start of a jump. */
  airSteps: number;
  /** Steps for which an early jump press is still remembered. */
  jumpSteps: number;
  /** The emote last begun. It plays while `emoteSteps` are left. */
  emote: Emote;
  emoteSteps: number;
  /** Steps until the respawn. 0 while alive. */
  deadSteps: number;
  /** True from leaving a vehicle, or being pushed aside by one, until the next landing. No fall kills meanwhile. */
  spared: boolean;
  /** Rises by one, modulo 8, whenever the walker is moved at once. */
  teleports: number;
}

/** The largest value of each whole-number field. */
export const WALKER_COUNTS = Object.freeze({
  airSteps: 15,
  jumpSteps: 7,
  emoteSteps: Math.max(...Object.values(EMOTE_STEPS)),
  deadSteps: 3 * STEP_HZ,
  teleports: 7,
});

/** Written out, since a spread is several times slower, and this runs in every step of every player. */
export function copyWalker(walker: Readonly<WalkerState>): WalkerState {
  const { position, velocity, yaw, fallFromY, airSteps, jumpSteps, emote, emoteSteps, deadSteps, spared, teleports } =
    walker;
  return { position, velocity, yaw, fallFromY, airSteps, jumpSteps, emote, emoteSteps, deadSteps, spared, teleports };
}
