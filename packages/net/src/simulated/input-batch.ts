/** The input message: a run of steps' inputs, and a hash of the state that the client predicts after the last. */
import { BitReader, BitWriter, WireError } from '../wire/bits.ts';
import type { RecordField } from '../wire/compound-fields.ts';
import type { AnyValues } from '../wire/field.ts';
import { hashBytes } from '../wire/hash.ts';

export const MAX_BATCH_INPUTS = 128;
const HASH_BITS = 16;
const scratch = new BitWriter();

export interface InputBatch {
  /** The step of the last input. */
  readonly lastStep: number;
  /** None makes the batch a probe, which only asks when it arrived. */
  readonly inputs: readonly AnyValues[];
  /** Null from a client that does not predict. */
  readonly hash: number | null;
}

/** A difference that slips through 16 bits is caught by the next batch. */
export function hashState(state: RecordField, value: AnyValues): number {
  state.write(scratch.reset(), value);
  const hash = hashBytes(scratch.reusedView());
  return (hash ^ (hash >>> HASH_BITS)) & 0xffff;
}

export function encodeBatch(input: RecordField, { lastStep, inputs, hash }: InputBatch): Uint8Array {
  const out = new BitWriter(32);
  out.varint(lastStep);
  out.count(inputs.length);
  let previous = input.initial;
  for (const value of inputs) {
    const differs = !input.equals(value, previous);
    out.flag(differs);
    if (differs) input.write(out, value);
    previous = value;
  }
  out.flag(hash !== null);
  if (hash !== null) out.bits(hash, HASH_BITS);
  return out.view();
}

export function decodeBatch(input: RecordField, payload: Uint8Array): InputBatch {
  const reader = new BitReader(payload);
  const lastStep = reader.varint();
  const count = reader.count();
  if (count > MAX_BATCH_INPUTS) throw new WireError(`a batch has more than ${MAX_BATCH_INPUTS} inputs`);
  const inputs: AnyValues[] = [];
  while (inputs.length < count) inputs.push(reader.flag() ? input.read(reader) : (inputs.at(-1) ?? input.initial));
  const hash = reader.flag() ? reader.bits(HASH_BITS) : null;
  reader.end();
  return { lastStep, inputs, hash };
}
