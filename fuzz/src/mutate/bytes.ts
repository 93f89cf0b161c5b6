/** Damages bytes. Most changes are small and keep the length, so that the result gets past the first checks. */
import type { Dice } from '../dice.ts';

/** It may change `bytes`, which are a copy. `others` are valid inputs to take pieces from. */
type Mutation = (bytes: Uint8Array, dice: Dice, others: readonly Uint8Array[]) => Uint8Array;

const ANOTHER_CHANGE_CHANCE = 0.25;
const RESIZE_CHANCE = 0.25;
const LONGEST_RUN_BYTES = 16;
const MOST_REPEATS = 300;

const EXTREME_INTEGERS = [0, 1, 2, 7, 8, 15, 16, 24, 26, 31, 32, 48].flatMap((power) => [2 ** power - 1, 2 ** power]);
const EXTREME_FLOATS = [0, -0, -1, 0.5, 1e-300, 1e9, 1e39, -1e39, 2 ** 53, Number.MAX_VALUE, Infinity, -Infinity, NaN];

export function joinBytes(...parts: Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

export function varint(value: number): Uint8Array {
  const bytes: number[] = [];
  let rest = value;
  for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push((rest % 128) + 128);
  return Uint8Array.of(...bytes, rest);
}

function replace(bytes: Uint8Array, at: number, count: number, inserted: Uint8Array): Uint8Array {
  return joinBytes(bytes.subarray(0, at), inserted, bytes.subarray(at + count));
}

function overwrite(bytes: Uint8Array, at: number, written: Uint8Array): Uint8Array {
  bytes.set(written.subarray(0, bytes.length - at), at);
  return bytes;
}

function runOf(bytes: Uint8Array, dice: Dice): Uint8Array {
  const start = dice.below(bytes.length);
  return bytes.subarray(start, start + 1 + dice.below(LONGEST_RUN_BYTES));
}

const flipBit: Mutation = (bytes, dice) => {
  const at = dice.below(bytes.length);
  return bytes.fill((bytes[at] ?? 0) ^ (1 << dice.below(8)), at, at + 1);
};

const nudgeByte: Mutation = (bytes, dice) => {
  const at = dice.below(bytes.length);
  return bytes.fill((bytes[at] ?? 0) + dice.pick([-2, -1, 1, 2]), at, at + 1);
};

/** Makes the least and the greatest value of a field that is not aligned to a byte. */
const fillBits: Mutation = (bytes, dice) => {
  const start = dice.below(bytes.length * 8);
  const end = Math.min(bytes.length * 8, start + 2 + dice.below(dice.pick([8, 40])));
  const isSet = dice.chance(0.5);
  for (let bit = start; bit < end; bit++) {
    const mask = 0x80 >> (bit % 8);
    const byte = bytes[bit >> 3] as number;
    bytes[bit >> 3] = isSet ? byte | mask : byte & ~mask;
  }
  return bytes;
};

const writeInteger: Mutation = (bytes, dice) => {
  const word = new DataView(new ArrayBuffer(8));
  word.setBigUint64(0, BigInt(dice.pick(EXTREME_INTEGERS)), true);
  const width = dice.pick([1, 2, 4, 8]);
  const at = dice.below(bytes.length);
  return overwrite(bytes, dice.chance(0.5) ? at - (at % width) : at, new Uint8Array(word.buffer, 0, width));
};

const writeFloat: Mutation = (bytes, dice) => {
  const word = new DataView(new ArrayBuffer(dice.pick([4, 8, 8])));
  if (word.byteLength === 4) word.setFloat32(0, dice.pick(EXTREME_FLOATS), true);
  else word.setFloat64(0, dice.pick(EXTREME_FLOATS), dice.chance(0.3));
  return overwrite(bytes, dice.below(bytes.length), new Uint8Array(word.buffer));
};

const writeNoise: Mutation = (bytes, dice) => overwrite(bytes, dice.below(bytes.length), dice.bytes(1 + dice.below(4)));

const writePiece: Mutation = (bytes, dice, others) =>
  overwrite(bytes, dice.below(bytes.length), runOf(dice.pick(others), dice));

const truncate: Mutation = (bytes, dice) => bytes.subarray(0, dice.below(bytes.length));

const removeRun: Mutation = (bytes, dice) =>
  replace(bytes, dice.below(bytes.length), 1 + dice.below(LONGEST_RUN_BYTES), new Uint8Array());

/** Lengths, ids and steps tend to open a message. */
const insertVarint: Mutation = (bytes, dice) => {
  const at = dice.below(dice.pick([Math.min(bytes.length, 4), bytes.length]));
  return replace(bytes, at, dice.pick([1, 1, 2]), varint(dice.pick(EXTREME_INTEGERS)));
};

const repeatRun: Mutation = (bytes, dice) => {
  const copies = Array<Uint8Array>(1 + dice.below(dice.pick([3, MOST_REPEATS]))).fill(runOf(bytes, dice));
  return replace(bytes, dice.below(bytes.length + 1), 0, joinBytes(...copies));
};

const splice: Mutation = (bytes, dice, others) => {
  const other = dice.pick(others);
  return joinBytes(bytes.subarray(0, dice.below(bytes.length + 1)), other.subarray(dice.below(other.length)));
};

const IN_PLACE = [flipBit, flipBit, flipBit, nudgeByte, fillBits, writeInteger, writeFloat, writeNoise, writePiece];
const RESIZING = [truncate, removeRun, insertVarint, insertVarint, repeatRun, splice];

/** A damaged copy, which is never the same as `seed`. */
export function mutateBytes(seed: Uint8Array, dice: Dice, others: readonly Uint8Array[] = [seed]): Uint8Array {
  let bytes: Uint8Array = new Uint8Array(seed);
  do {
    if (bytes.length === 0) bytes = dice.bytes(1 + dice.below(LONGEST_RUN_BYTES));
    else bytes = dice.pick(dice.chance(RESIZE_CHANCE) ? RESIZING : IN_PLACE)(bytes, dice, others);
  } while (dice.chance(ANOTHER_CHANGE_CHANCE) || Buffer.compare(bytes, seed) === 0);
  return bytes;
}
