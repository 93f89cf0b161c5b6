import type { CorrectionOutcome } from '@wingyard/net';

/** How often each outcome has come since joining: one for each replica in each step. */
export type OutcomeCounts = Record<CorrectionOutcome, number>;

export function noOutcomes(): OutcomeCounts {
  return { none: 0, blend: 0, sleep: 0, coast: 0, snap: 0 };
}
