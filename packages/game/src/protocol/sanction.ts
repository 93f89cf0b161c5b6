export const SANCTION_KINDS = ['mute', 'ban'] as const;

export type SanctionKind = (typeof SANCTION_KINDS)[number];

/** It holds for one identity in one world, until the owner lifts it. */
export interface Sanction {
  kind: SanctionKind;
  identity: string;
  /** What they were called then. */
  name: string;
  /** Milliseconds since 1970. */
  at: number;
}
