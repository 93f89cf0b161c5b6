/** Fields made of other fields, and the marks that change how one travels. */
import { BitReader, BitWriter, WireError } from './bits.ts';
import { type AnyValues, type Field, type Fields, holds, type Values } from './field.ts';

/** A record always knows how to blend: its stepped fields simply keep their value. */
export interface RecordField<T = AnyValues> extends Field<T> {
  /** @internal */
  shift(value: T, from: T, to: T, weight: number, into?: T): T;
}

export function record<F extends Fields>(fields: F): RecordField<Values<F>> {
  // Fields come in many shapes, so what is needed in every step is copied out of them.
  const members = Object.entries(fields).map(([key, field]) => {
    const { initial, round, write, read } = field;
    return { key, field, initial, round, write, read };
  });
  const initial = Object.fromEntries(members.map((member) => [member.key, member.initial]));
  const teleportKey = members.find(({ field }) => field.role === 'teleports')?.key;
  const crossesTeleport = (value: AnyValues, from: AnyValues, to: AnyValues) =>
    teleportKey !== undefined && (value[teleportKey] !== from[teleportKey] || from[teleportKey] !== to[teleportKey]);

  const erased: RecordField = {
    signature: `record(${members.map(({ key, field }) => `${key}:${field.signature}`).join()})`,
    initial,
    equals: (first, second) => members.every(({ key, field }) => field.equals(first[key], second[key])),
    holds: (value) => members.every(({ key, field }) => holds(field, value[key])),
    round(value) {
      const rounded: AnyValues = { ...initial };
      for (const member of members) rounded[member.key] = member.round(value[member.key] ?? member.initial);
      return rounded;
    },
    write(out, value) {
      for (const member of members) member.write(out, value[member.key] ?? member.initial);
    },
    read(input) {
      const value: AnyValues = { ...initial };
      for (const member of members) value[member.key] = member.read(input);
      return value;
    },
    shift(value, from, to, weight, into = {}) {
      const share = crossesTeleport(value, from, to) ? 0 : weight;
      for (const { key, field } of members) {
        into[key] = field.shift ? field.shift(value[key], from[key], to[key], share, into[key]) : value[key];
      }
      return into;
    },
  };
  return erased as RecordField<Values<F>>;
}

/** These act only as a record's own fields, so inside anything else they would silently do nothing. */
function refuseMarked(inner: Field<unknown>, outer: string, allowed?: Field<unknown>['role']): void {
  const mark = inner.nearOnly ? 'nearOnly' : inner.role;
  if (mark && mark !== allowed) throw new TypeError(`A ${mark} field cannot be inside ${outer}. Declare it beside it.`);
}

/** An object with named fields. */
export function nestedRecord<F extends Fields>(fields: F): Field<Values<F>> {
  for (const inner of Object.values(fields)) refuseMarked(inner, 'a record', 'teleports');
  return record(fields);
}

/** Up to `maxLength` of one kind of value. Sending more throws. */
export function list<T>(item: Field<T>, { maxLength }: { maxLength: number }): Field<T[]> {
  refuseMarked(item, 'a list');
  const checked = (items: T[]): T[] => {
    if (items.length <= maxLength) return items;
    throw new RangeError(`A list of ${items.length} is over its limit of ${maxLength}.`);
  };
  return {
    signature: `list(${item.signature},${maxLength})`,
    initial: [],
    holds: (items) => items.every((value) => holds(item, value)),
    round: (items) => checked(items).map((value) => item.round(value)),
    equals: (first, second) =>
      first.length === second.length && first.every((value, index) => item.equals(value, second[index] as T)),
    write(out, items) {
      out.count(checked(items).length);
      for (const value of items) item.write(out, value);
    },
    read(input) {
      const length = input.count();
      if (length > maxLength) throw new WireError(`a list is over its limit of ${maxLength}`);
      const items: T[] = [];
      while (items.length < length) items.push(item.read(input));
      return items;
    },
  };
}

/** A value or null. It is blended only while it is not null. */
export function optional<T>(inner: Field<T>): Field<T | null> {
  refuseMarked(inner, 'an optional');
  const { shift } = inner;
  return {
    shift:
      shift &&
      ((value, from, to, weight, into) => {
        if (value === null) return null;
        if (from === null || to === null) return shift(value, value, value, 0, into ?? undefined);
        return shift(value, from, to, weight, into ?? undefined);
      }),
    signature: `optional(${inner.signature})`,
    initial: null,
    holds: (value) => value === null || holds(inner, value),
    round: (value) => (value === null ? null : inner.round(value)),
    equals: (first, second) => (first === null || second === null ? first === second : inner.equals(first, second)),
    write(out, value) {
      out.flag(value !== null);
      if (value !== null) inner.write(out, value);
    },
    read: (input) => (input.flag() ? inner.read(input) : null),
  };
}

/** Marks a continuous field that seldom changes, such as a scale: it is sent on change and is not blended. */
export function rare<T>(inner: Field<T>): Field<T> {
  return { ...inner, signature: `rare(${inner.signature})`, motion: undefined, shift: undefined };
}

/** Marks an entity's field that only near viewers get. Far viewers see its neutral value. */
export function nearOnly<T>(inner: Field<T>): Field<T> {
  return { ...inner, signature: `near(${inner.signature})`, nearOnly: true };
}

export function encode<T>(field: Field<T>, value: T): Uint8Array {
  const out = new BitWriter();
  field.write(out, value);
  return out.finish();
}

export function decode<T>(field: Field<T>, payload: Uint8Array): T {
  const input = new BitReader(payload);
  const value = field.read(input);
  input.end();
  return value;
}
