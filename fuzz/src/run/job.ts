/** What a target's process is told, and what it says back. */
import type { Finding, FindingKind, Span } from './tally.ts';

export interface Job {
  /** The address of a module that exports `TARGETS`. */
  readonly module: string;
  readonly name: string;
  /** Before the target's `share` is taken. */
  readonly span: Span;
  /** Whether the count is to be kept as it is, whatever the target's `share`. */
  readonly isExact: boolean;
  readonly hangAfterMs: number;
  readonly maxResidentBytes: number;
}

/** Reports are lines of JSON, written here at once, so that none is lost when the process is killed. */
export const REPORT_DESCRIPTOR = 3;

export interface Report {
  /** The tally's. */
  readonly numbers: number[];
  readonly finding?: Finding;
  /** The process ends at the current input, for this reason. */
  readonly fatal?: { kind: FindingKind; detail: string };
  readonly isDone?: boolean;
}
