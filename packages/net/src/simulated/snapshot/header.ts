/** The start of a state message: the part that is about its one reader. */
import type { BitReader, BitWriter } from '../../wire/bits.ts';
import type { RecordField } from '../../wire/compound-fields.ts';
import type { AnyValues } from '../../wire/field.ts';

const MARGIN_UNIT_MS = 8;
const MAX_REPORTED = 2 ** 24;

/** When one input batch reached the host. */
export interface ArrivalReport {
  readonly lastStep: number;
  /** How long before `lastStep` was due. Negative when late. */
  readonly marginMs: number;
  readonly isProbe: boolean;
}

export interface SnapshotHeader {
  /** The last step that the host ran. It is sent only in a baseline: otherwise it follows from the one before. */
  readonly step: number;
  /** A baseline replaces all that the client had in view. */
  readonly isBaseline: boolean;
  /** The player's exact state after `step`, when the client cannot be assumed to have it. */
  readonly ownState: AnyValues | null;
  readonly report: ArrivalReport | null;
}

function bounded(value: number): number {
  return Math.max(-MAX_REPORTED, Math.min(MAX_REPORTED, value));
}

export function writeHeader(out: BitWriter, state: RecordField, header: SnapshotHeader): void {
  const { step, isBaseline, ownState, report } = header;
  out.flag(isBaseline);
  if (isBaseline) out.varint(step);
  out.flag(ownState !== null);
  if (ownState) state.write(out, ownState);
  out.flag(report !== null);
  if (!report) return;
  out.flag(report.isProbe);
  out.signed(bounded(report.lastStep - step));
  out.signed(bounded(Math.floor(report.marginMs / MARGIN_UNIT_MS)));
}

export function readHeader(input: BitReader, state: RecordField, nextStep: number): SnapshotHeader {
  const isBaseline = input.flag();
  const step = isBaseline ? input.varint() : nextStep;
  const ownState = input.flag() ? state.read(input) : null;
  const report = input.flag()
    ? { isProbe: input.flag(), lastStep: step + input.signed(), marginMs: input.signed() * MARGIN_UNIT_MS }
    : null;
  return { step, isBaseline, ownState, report };
}
