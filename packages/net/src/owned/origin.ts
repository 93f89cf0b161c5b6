/** What a spawn is made from: a kind that the game declares, and that kind's fields. */
import type { Schema } from '../schema.ts';
import { decode, encode } from '../wire/compound-fields.ts';
import type { AnyValues } from '../wire/field.ts';
import { MAX_SPAWN_DATA_BYTES, type Origin } from './control.ts';

export function encodeOrigin(schema: Schema, kind: string, values: AnyValues): Origin {
  const { index, record } = schema.entities.named(kind);
  const data = encode(record, values);
  if (data.length <= MAX_SPAWN_DATA_BYTES) return { kind: index, data };
  throw new RangeError(`A spawn's data can have ${MAX_SPAWN_DATA_BYTES} bytes, and this ${kind} has ${data.length}.`);
}

export function decodeOrigin(schema: Schema, origin: Origin): { kind: string; data: AnyValues } {
  const { name, record } = schema.entities.at(origin.kind);
  return { kind: name, data: decode(record, origin.data) };
}
