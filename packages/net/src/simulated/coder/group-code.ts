/**
 * Up to four lanes share one prefix code, because a steady lane is worth well under a bit. The code depends on the
 * shape of each lane's plan. It is built on first use and kept: at most 1,555 codes of under 2 kB each.
 */
import type { BitWriter } from '../../wire/bits.ts';
import { SYMBOL_COUNT } from './plan.ts';
import { PrefixCode, writeCode } from './prefix-code.ts';
import { SHAPES } from './trained.ts';

export const GROUP_LANES = 4;
export const SYMBOL_BITS = 2;
/** The key of a group with no lanes yet. */
export const EMPTY_KEY = 0;

/** A shape's chances are in 256ths. */
const CHANCE_BITS = 8;
const TOTAL_WEIGHT = 1 << 16;
const FLAG_WEIGHT = TOTAL_WEIGHT / 64;

const codes = new Array<PrefixCode | undefined>((SHAPES.length + 1) ** GROUP_LANES).fill(undefined);
const MOST_SYMBOLS = flagSymbol(GROUP_LANES) + 1;
/** Each key's codes, or zeros before its first use. Memory that is never written costs nothing. */
const allCodes = new Int32Array(codes.length * MOST_SYMBOLS);

/** The key of a group, with one more lane of `shape` at its end. */
export function extendKey(key: number, shape: number): number {
  return key * (SHAPES.length + 1) + shape + 1;
}

/** The symbol after the last joint symbol. It stands before the first group of a flagged update. */
export function flagSymbol(laneCount: number): number {
  return 1 << (SYMBOL_BITS * laneCount);
}

/** The code for a group's joint symbol, which holds each lane's symbol with the first lane's highest. */
export function groupCode(key: number): PrefixCode {
  return codes[key] ?? buildCode(key);
}

/** As `groupCode(key).write`, with one cache miss in place of three. */
export function writeSymbol(key: number, symbol: number, out: BitWriter): void {
  const at = key * MOST_SYMBOLS + symbol;
  if (allCodes[at] === 0) allCodes.set(groupCode(key).codes, key * MOST_SYMBOLS);
  writeCode(allCodes[at] as number, out);
}

function buildCode(key: number): PrefixCode {
  const lastLaneFirst: (readonly number[])[] = [];
  for (let rest = key; rest !== EMPTY_KEY; rest = Math.floor(rest / (SHAPES.length + 1))) {
    lastLaneFirst.push(SHAPES[(rest % (SHAPES.length + 1)) - 1] as readonly number[]);
  }
  const flag = flagSymbol(lastLaneFirst.length);
  const weights = new Int32Array(flag + 1);
  for (let joint = 0; joint < flag; joint++) weights[joint] = jointWeight(joint, lastLaneFirst);
  weights[flag] = FLAG_WEIGHT;
  const code = new PrefixCode(weights);
  codes[key] = code;
  return code;
}

function jointWeight(joint: number, lastLaneFirst: readonly (readonly number[])[]): number {
  let weight = TOTAL_WEIGHT;
  let rest = joint;
  for (const chances of lastLaneFirst) {
    weight = (weight * (chances[rest % SYMBOL_COUNT] as number)) >> CHANCE_BITS;
    rest >>= SYMBOL_BITS;
  }
  return Math.max(weight, 1);
}
