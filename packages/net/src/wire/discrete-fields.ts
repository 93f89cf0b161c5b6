/** Fields that change in steps: snapshots carry them on entering view and on change. */
import { type BitReader, type BitWriter, bitsFor, WireError } from './bits.ts';
import type { Field } from './field.ts';

const TELEPORT_COUNTS = 8;
const MAX_BYTES_A_CHARACTER = 4;
const textEncoder = new TextEncoder();
const textDecoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

const identical = (first: unknown, second: unknown) => first === second;

/** A whole number from `min` (default 0) to `max`, clamped. */
export function integer({ min = 0, max }: { min?: number; max: number }): Field<number> {
  const count = max - min + 1;
  if (!(Number.isInteger(min) && Number.isInteger(max) && count >= 1 && count <= 2 ** 32)) {
    throw new RangeError(`The integers from ${min} to ${max} must number from 1 to 2^32.`);
  }
  const width = bitsFor(count);
  const round = (value: number) => Math.max(min, Math.min(max, Math.round(value) || 0));
  return {
    signature: `integer(${min},${max})`,
    initial: round(0),
    round,
    holds: (value) => round(value) === value,
    equals: identical,
    write: (out, value) => out.bits(round(value) - min, width),
    read(input) {
      const value = input.bits(width) + min;
      if (value > max) throw new WireError('a value is out of its range');
      return value;
    },
  };
}

export function boolean(): Field<boolean> {
  return {
    signature: 'boolean',
    initial: false,
    round: Boolean,
    equals: identical,
    write: (out, value) => out.flag(value),
    read: (input) => input.flag(),
  };
}

/** An input that is true for one step, such as a jump. It is never repeated, and happens once even if it is late. */
export function press(): Field<boolean> {
  return { ...boolean(), signature: 'press', role: 'press' };
}

/** Add one to it when something is moved at once. Nothing is blended across a change. It counts modulo 8. */
export function teleports(): Field<number> {
  const counter = integer({ max: TELEPORT_COUNTS - 1 });
  const round = (value: number) => value & (TELEPORT_COUNTS - 1);
  return {
    ...counter,
    signature: 'teleports',
    role: 'teleports',
    round,
    write: (out, value) => counter.write(out, round(value)),
  };
}

/** One of a fixed list. The first is the neutral one. */
export function choice<const T extends string>(options: readonly T[]): Field<T> {
  const index = integer({ max: options.length - 1 });
  const round = (value: T): T => {
    if (options.includes(value)) return value;
    throw new RangeError(`${JSON.stringify(value)} is not one of: ${options.join(', ')}.`);
  };
  return {
    signature: `choice(${JSON.stringify(options)})`,
    initial: options[0] as T,
    round,
    equals: identical,
    write: (out, value) => index.write(out, options.indexOf(round(value))),
    read: (input) => options[index.read(input)] as T,
  };
}

/** Any finite number, with every bit kept. For stored data that prediction depends on. */
export function exact(): Field<number> {
  const round = (value: number): number => {
    if (Number.isFinite(value)) return value + 0;
    throw new RangeError(`${value} is not a finite number.`);
  };
  return {
    signature: 'exact',
    initial: 0,
    round,
    equals: identical,
    write: (out, value) => out.float64(round(value)),
    read(input) {
      const value = input.float64();
      if (!Number.isFinite(value)) throw new WireError('a number is not finite');
      return value;
    },
  };
}

// Bytes are not aligned, because an entity's bits are spliced into frames at any offset.
function writeBytes(out: BitWriter, value: Uint8Array): void {
  out.varint(value.length);
  for (const byte of value) out.bits(byte, 8);
}

function readBytes(input: BitReader, maxLength: number): Uint8Array {
  const length = input.varint();
  if (length > maxLength) throw new WireError(`${length} bytes are over a field's limit of ${maxLength}`);
  if (length * 8 > input.bitsLeft) throw new WireError('the message is cut off');
  const value = new Uint8Array(length);
  for (let index = 0; index < length; index++) value[index] = input.bits(8);
  return value;
}

/** Up to `maxLength` bytes. */
export function bytes({ maxLength }: { maxLength: number }): Field<Uint8Array> {
  const checked = (value: Uint8Array): Uint8Array => {
    if (value.length <= maxLength) return value;
    throw new RangeError(`${value.length} bytes are over this field's limit of ${maxLength}.`);
  };
  return {
    signature: `bytes(${maxLength})`,
    initial: new Uint8Array(0),
    round: (value) => Uint8Array.from(checked(value)),
    equals: (first, second) => first.length === second.length && first.every((byte, at) => byte === second[at]),
    write: (out, value) => writeBytes(out, checked(value)),
    read: (input) => readBytes(input, maxLength),
  };
}

function decodeText(utf8: Uint8Array): string {
  try {
    return textDecoder.decode(utf8);
  } catch {
    throw new WireError('a text is not valid UTF-8');
  }
}

/** Text in any script, of up to `maxLength` Unicode code points. Sending more throws. */
export function text({ maxLength }: { maxLength: number }): Field<string> {
  const fits = (value: string) => value.length <= maxLength || [...value].length <= maxLength;
  const round = (value: string): string => {
    if (fits(value)) return value;
    throw new RangeError(`A text is over its limit of ${maxLength} characters.`);
  };
  return {
    signature: `text(${maxLength})`,
    initial: '',
    round,
    equals: identical,
    write: (out, value) => writeBytes(out, textEncoder.encode(round(value))),
    read(input) {
      const value = decodeText(readBytes(input, maxLength * MAX_BYTES_A_CHARACTER));
      if (!fits(value)) throw new WireError(`a text is over its limit of ${maxLength} characters`);
      return value;
    },
  };
}
