import type { BitReader, BitWriter } from '../../wire/bits.ts';

/** What one `peek` can see. Weights of at least 1 that total under 196,418 (a Fibonacci number) stay within it. */
const MAX_CODE_BITS = 24;
const LENGTH_BITS = 5;
const LENGTH_MASK = (1 << LENGTH_BITS) - 1;
const SYMBOL_BITS = 9;
const SYMBOL_MASK = (1 << SYMBOL_BITS) - 1;

/** A canonical Huffman code for 2 to 512 symbols. It is complete: any bits read as some symbol. */
export class PrefixCode {
  /** Each symbol's code, above its length. */
  readonly codes: Int32Array;
  /** The symbols in order of code. */
  private readonly symbols: Uint16Array;
  private readonly countByLength = new Uint16Array(MAX_CODE_BITS + 1);

  constructor(weights: Int32Array) {
    const byLength = sortByKey(codeLengths(weights));
    this.codes = new Int32Array(weights.length);
    this.symbols = new Uint16Array(weights.length);
    let spaceUsed = 0;
    for (let place = 0; place < byLength.length; place++) {
      const length = (byLength[place] as number) >> SYMBOL_BITS;
      const symbol = (byLength[place] as number) & SYMBOL_MASK;
      this.codes[symbol] = ((spaceUsed >> (MAX_CODE_BITS - length)) << LENGTH_BITS) | length;
      this.symbols[place] = symbol;
      this.countByLength[length] = (this.countByLength[length] as number) + 1;
      spaceUsed += 1 << (MAX_CODE_BITS - length);
    }
  }

  write(symbol: number, out: BitWriter): void {
    writeCode(this.codes[symbol] as number, out);
  }

  read(input: BitReader): number {
    let rest = input.peek(MAX_CODE_BITS);
    let shorter = 0;
    for (let length = 1; ; length++) {
      const count = this.countByLength[length] as number;
      const place = rest >> (MAX_CODE_BITS - length);
      if (place < count) {
        input.skip(length);
        return this.symbols[shorter + place] as number;
      }
      rest -= count << (MAX_CODE_BITS - length);
      shorter += count;
    }
  }
}

export function writeCode(code: number, out: BitWriter): void {
  out.bits(code >> LENGTH_BITS, code & LENGTH_MASK);
}

/** Each key above its symbol, ascending: ties go to the lower symbol. */
function sortByKey(keys: Int32Array): Int32Array {
  return keys.map((key, symbol) => (key << SYMBOL_BITS) | symbol).sort();
}

/** Huffman's method with two queues, the sorted leaves and the joined nodes. A tie goes to the leaf. */
function codeLengths(weights: Int32Array): Int32Array {
  const leaves = sortByKey(weights);
  const root = 2 * leaves.length - 2;
  const nodeWeights = new Int32Array(root + 1);
  const parents = new Int32Array(root + 1);
  nodeWeights.set(leaves.map((leaf) => leaf >> SYMBOL_BITS));

  let nextLeaf = 0;
  let nextJoined = leaves.length;
  for (let taken = 0; taken < root; taken++) {
    const parent = leaves.length + (taken >> 1);
    const leafIsLighter =
      nextJoined === parent || (nodeWeights[nextLeaf] as number) <= (nodeWeights[nextJoined] as number);
    const child = nextLeaf < leaves.length && leafIsLighter ? nextLeaf++ : nextJoined++;
    parents[child] = parent;
    nodeWeights[parent] = (nodeWeights[parent] as number) + (nodeWeights[child] as number);
  }

  const depths = new Int32Array(root + 1);
  const lengths = new Int32Array(leaves.length);
  for (let node = root - 1; node >= 0; node--) {
    depths[node] = (depths[parents[node] as number] as number) + 1;
    if (node < leaves.length) lengths[(leaves[node] as number) & SYMBOL_MASK] = depths[node] as number;
  }
  return lengths;
}
