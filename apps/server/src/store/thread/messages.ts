/** What passes between the main thread and the one that talks to the database. Each request gets one reply, in order. */

export type Request = { sql: string; parameters: readonly unknown[] } | 'rollback' | 'close';

export interface Outcome {
  rows: unknown[];
  numAffectedRows?: bigint;
}

export interface Failure {
  message: string;
  code: string;
}

export type Reply = Outcome | { failure: Failure };
