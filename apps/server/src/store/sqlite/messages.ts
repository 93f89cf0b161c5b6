/** What passes between the main thread and the one that runs SQLite. Each request gets one reply, in order. */

export type Request = { sql: string; parameters: readonly unknown[] } | 'rollback' | 'close';

export interface Outcome {
  rows: unknown[];
  numAffectedRows?: bigint;
}

export type Reply = Outcome | { failure: { message: string; code: string } };
