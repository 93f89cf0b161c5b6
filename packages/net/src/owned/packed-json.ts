/** Plain JSON in far fewer bytes than its text. A packed value stands alone, so losing one costs no other. */
import { BitReader, BitWriter, WireError } from '../wire/bits.ts';
import { text } from '../wire/discrete-fields.ts';

export const MAX_DEPTH = 8;

const Tag = { zero: 0, whole: 1, fraction: 2, float: 3, literal: 4, text: 5, array: 6, object: 7 } as const;
const TAG_BITS = 3;
const LITERALS: readonly unknown[] = [null, false, true];
const KEY_BITS = 4;
/** These cost four bits. The code after the last says that the key is spelled out. */
// biome-ignore format: a table
const COMMON_KEYS = [
  'position', 'rotation', 'velocity', 'angularVelocity', 'sleeping',
  'x', 'y', 'z', 'w', 'angle', 'throttle', 'steer', 'brake', 'move', 'jump',
];
const anyText = text({ maxLength: 2 ** 16 });

export function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export class JsonPacker {
  private readonly scale: number;
  private readonly out = new BitWriter();

  constructor(decimals: number) {
    this.scale = 10 ** Math.round(decimals);
  }

  /** Throws for what is not plain JSON or is too large. */
  pack(value: unknown, maxBytes: number): Uint8Array {
    this.out.reset();
    this.write(value, 'the value', 0);
    const bytes = this.out.finish();
    if (bytes.length > maxBytes)
      throw new RangeError(`it packs to ${bytes.length} bytes, and the limit is ${maxBytes}`);
    return bytes;
  }

  /** Gives plain JSON with finite numbers, or throws a WireError. */
  unpack(bytes: Uint8Array, maxBytes: number): unknown {
    if (bytes.length > maxBytes) throw new WireError(`a state or input is over ${maxBytes} bytes`);
    const input = new BitReader(bytes);
    const value = this.read(input, 0);
    input.end();
    return value;
  }

  private write(value: unknown, key: string, depth: number): void {
    const { out } = this;
    if (typeof value === 'number') {
      this.writeNumber(value, key);
    } else if (LITERALS.includes(value)) {
      out.bits(Tag.literal, TAG_BITS);
      out.bits(LITERALS.indexOf(value), 2);
    } else if (typeof value === 'string') {
      out.bits(Tag.text, TAG_BITS);
      anyText.write(out, value);
    } else if (depth >= MAX_DEPTH) {
      throw new RangeError(`${key} is nested more than ${MAX_DEPTH} deep`);
    } else if (Array.isArray(value)) {
      out.bits(Tag.array, TAG_BITS);
      out.count(value.length);
      for (const item of value) this.write(item, key, depth + 1);
    } else if (isRecord(value) && !Object.hasOwn(value, '__proto__')) {
      this.writeRecord(value, depth);
    } else {
      throw new TypeError(`${key} is not plain JSON`);
    }
  }

  private writeRecord(value: Record<string, unknown>, depth: number): void {
    const { out } = this;
    const keys = Object.keys(value).filter((key) => value[key] !== undefined);
    out.bits(Tag.object, TAG_BITS);
    out.count(keys.length);
    for (const key of keys) {
      const code = COMMON_KEYS.indexOf(key);
      out.bits(code === -1 ? COMMON_KEYS.length : code, KEY_BITS);
      if (code === -1) anyText.write(out, key);
      this.write(value[key], key, depth + 1);
    }
  }

  private writeNumber(value: number, key: string): void {
    if (!Number.isFinite(value)) throw new RangeError(`${key} holds ${value}`);
    const { out } = this;
    const isWhole = Number.isInteger(value);
    const size = Math.round(Math.abs(value) * (isWhole ? 1 : this.scale));
    if (size === 0) {
      out.bits(Tag.zero, TAG_BITS);
    } else if (size >= 2 ** 32) {
      out.bits(Tag.float, TAG_BITS);
      out.float64(value);
    } else {
      const lowBits = 31 - Math.clz32(size);
      out.bits(isWhole ? Tag.whole : Tag.fraction, TAG_BITS);
      out.flag(value < 0);
      out.bits(lowBits, 5);
      out.bits(size - 2 ** lowBits, lowBits);
    }
  }

  private read(input: BitReader, depth: number): unknown {
    const tag = input.bits(TAG_BITS);
    if (tag === Tag.zero) return 0;
    if (tag === Tag.whole) return readWhole(input);
    if (tag === Tag.fraction) return readWhole(input) / this.scale;
    if (tag === Tag.float) return readFinite(input);
    if (tag === Tag.literal) return readLiteral(input);
    if (tag === Tag.text) return anyText.read(input);
    if (depth >= MAX_DEPTH) throw new WireError(`a value is nested more than ${MAX_DEPTH} deep`);
    return tag === Tag.array ? this.readArray(input, depth) : this.readRecord(input, depth);
  }

  private readArray(input: BitReader, depth: number): unknown[] {
    const items: unknown[] = [];
    for (let left = input.count(); left > 0; left--) items.push(this.read(input, depth + 1));
    return items;
  }

  private readRecord(input: BitReader, depth: number): Record<string, unknown> {
    const value: Record<string, unknown> = {};
    for (let left = input.count(); left > 0; left--) {
      const key = COMMON_KEYS[input.bits(KEY_BITS)] ?? anyText.read(input);
      if (key === '__proto__') throw new WireError('a key is __proto__');
      value[key] = this.read(input, depth + 1);
    }
    return value;
  }
}

function readWhole(input: BitReader): number {
  const sign = input.flag() ? -1 : 1;
  const lowBits = input.bits(5);
  return sign * (2 ** lowBits + input.bits(lowBits));
}

function readFinite(input: BitReader): number {
  const value = input.float64();
  if (!Number.isFinite(value)) throw new WireError('a number is not finite');
  return value;
}

function readLiteral(input: BitReader): unknown {
  const literal = LITERALS[input.bits(2)];
  if (literal === undefined) throw new WireError('a literal is unknown');
  return literal;
}
