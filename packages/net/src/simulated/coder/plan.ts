/**
 * A plan says how to code a lane's next residual in one context. It is one integer of five fields, lowest first:
 * shape (3 bits), shift (3), escape order (2), mirror (1) and guess (4).
 */
import { beforeOf, lastOf } from './history.ts';

/** A lane's symbol is its rank, less the low bits that the plan shifts out: 0, 1, 2, or this for anything more. */
export const ESCAPE = 3;
export const SYMBOL_COUNT = ESCAPE + 1;
export const MAX_SHIFT = 7;
export const MAX_ESCAPE_ORDER = 3;

/** Each guess at the next residual, as weights in quarters of: one, the last residual, the one before, the velocity. */
const GUESSES = [
  [0, 0, 0, 0],
  [4, 0, 0, 0],
  [-4, 0, 0, 0],
  [0, 1, 0, 0],
  [0, 2, 0, 0],
  [0, 3, 0, 0],
  [0, 4, 0, 0],
  [0, 5, 0, 0],
  [0, 2, 2, 0],
  [0, 1, 3, 0],
  [0, 3, -1, 0],
  [0, 4, -2, 0],
  [0, 6, -2, 0],
  [0, 7, -4, 0],
  [0, -2, 0, 0],
  [0, 0, 0, -4],
];
const WEIGHTS = Int8Array.from(GUESSES.flat());
export const GUESS_COUNT = GUESSES.length;

export interface PlanFields {
  /** Which of the trained distributions the symbol follows. */
  shape: number;
  /** How many low bits of the rank go uncoded. */
  shift: number;
  /** How many more go uncoded after an escape. */
  escapeOrder: number;
  /** 1 when a miss above the guess is likelier than one below. */
  mirror: number;
  guess: number;
}

export function packPlan({ shape, shift, escapeOrder, mirror, guess }: PlanFields): number {
  return shape | (shift << 3) | (escapeOrder << 6) | (mirror << 8) | (guess << 9);
}

export function shapeOf(plan: number): number {
  return plan & 7;
}

export function shiftOf(plan: number): number {
  return (plan >> 3) & 7;
}

export function escapeOrderOf(plan: number): number {
  return (plan >> 6) & 3;
}

/** The residual that `plan` expects. It may wrap at 32 bits, as all of the coder's sums do, alike on both sides. */
export function guessResidual(plan: number, history: number, velocity: number): number {
  const at = (plan >> 9) * 4;
  const fromHistory =
    Math.imul(WEIGHTS[at + 1] as number, lastOf(history)) + Math.imul(WEIGHTS[at + 2] as number, beforeOf(history));
  return ((WEIGHTS[at] as number) + fromHistory + Math.imul(WEIGHTS[at + 3] as number, velocity) + 2) >> 2;
}

/** Numbers the misses 0, -1, 1, -2 and so on, or 0, 1, -1, 2 for a mirrored plan. The rank is 32 unsigned bits. */
export function rankOf(plan: number, miss: number): number {
  const turned = turn(plan, miss);
  return (turned << 1) ^ (turned >> 31);
}

export function symbolOf(plan: number, rank: number): number {
  const high = rank >>> shiftOf(plan);
  // Sets both bits on an escape without a branch, which would often be mispredicted.
  return (high | -Number(high > ESCAPE)) & ESCAPE;
}

export function missOf(plan: number, rank: number): number {
  return turn(plan, (rank >>> 1) ^ -(rank & 1));
}

function turn(plan: number, miss: number): number {
  return Math.imul(miss, 1 - ((plan >> 7) & 2));
}
