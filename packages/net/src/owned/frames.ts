/** The messages that carry states. Each stands alone, so they may be lost, reordered or repeated. */
import { BitReader, BitWriter } from '../wire/bits.ts';

/** About what a state's entry adds to its packed state and input. */
const ENTRY_HEAD_BYTES = 5;

interface Entry {
  /** The entity's number in the host's table. */
  readonly number: number;
  readonly epoch: number;
  readonly state: Uint8Array;
  readonly input: Uint8Array | null;
}

export interface OwnerEntry extends Entry {
  /** The owner has just hit it, so it should stay theirs. */
  readonly isTouched: boolean;
}

export interface OwnerFrame {
  /** Rises by one with each frame of a connection. */
  readonly sequence: number;
  /** On the client's clock, for the host to echo. */
  readonly sentAtMs: number;
  /** On the host's clock. */
  readonly capturedAtMs: number;
  readonly entries: readonly OwnerEntry[];
}

export interface RelayEntry extends Entry {
  readonly ageMs: number;
}

export interface RelayFrame {
  readonly sequence: number;
  readonly hostMs: number;
  /** The newest owner frame's `sentAtMs`, and how long ago the host got it. */
  readonly echo: { readonly sentAtMs: number; readonly heldMs: number } | null;
  readonly entries: readonly RelayEntry[];
}

export function entryBytes({ state, input }: Pick<Entry, 'state' | 'input'>): number {
  return ENTRY_HEAD_BYTES + state.length + (input?.length ?? 0);
}

const wholeMs = (ms: number) => Math.max(0, Math.round(ms));

/** `note` is a small number whose meaning depends on the direction. */
function writeEntry(out: BitWriter, { number, epoch, state, input }: Entry, note: number): void {
  for (const value of [number, epoch, note * 2 + (input ? 1 : 0)]) out.varint(value);
  for (const block of input ? [state, input] : [state]) {
    out.varint(block.length);
    out.bytes(block);
  }
}

function readEntries<T>(reader: BitReader, addNote: (entry: Entry, note: number) => T): T[] {
  const block = () => reader.bytes(reader.varint());
  const entries: T[] = [];
  while (reader.bitsLeft > 0) {
    const number = reader.varint();
    const epoch = reader.varint();
    const marks = reader.varint();
    const state = block();
    entries.push(addNote({ number, epoch, state, input: marks % 2 === 1 ? block() : null }, Math.floor(marks / 2)));
  }
  return entries;
}

export function encodeOwnerFrame({ sequence, sentAtMs, capturedAtMs, entries }: OwnerFrame): Uint8Array {
  const out = new BitWriter(256);
  for (const value of [sequence, wholeMs(sentAtMs), wholeMs(capturedAtMs)]) out.varint(value);
  for (const entry of entries) writeEntry(out, entry, entry.isTouched ? 1 : 0);
  return out.view();
}

export function decodeOwnerFrame(payload: Uint8Array): OwnerFrame {
  const input = new BitReader(payload);
  return {
    sequence: input.varint(),
    sentAtMs: input.varint(),
    capturedAtMs: input.varint(),
    entries: readEntries(input, (entry, note) => Object.assign(entry, { isTouched: note === 1 })),
  };
}

export function encodeRelayFrame({ sequence, hostMs, echo, entries }: RelayFrame): Uint8Array {
  const out = new BitWriter(256);
  for (const value of [sequence, wholeMs(hostMs), echo ? wholeMs(echo.heldMs) + 1 : 0]) out.varint(value);
  if (echo) out.varint(echo.sentAtMs);
  for (const entry of entries) writeEntry(out, entry, wholeMs(entry.ageMs));
  return out.view();
}

export function decodeRelayFrame(payload: Uint8Array): RelayFrame {
  const input = new BitReader(payload);
  const sequence = input.varint();
  const hostMs = input.varint();
  const held = input.varint();
  const echo = held === 0 ? null : { heldMs: held - 1, sentAtMs: input.varint() };
  return { sequence, hostMs, echo, entries: readEntries(input, (entry, ageMs) => Object.assign(entry, { ageMs })) };
}
