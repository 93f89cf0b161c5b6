/** Bit streams, most significant bit first. Every read is bounds-checked, so hostile bytes can only throw. */

/** Bytes that do not follow the protocol. The connection that sent them is closed. */
export class WireError extends Error {
  override name = 'WireError';
}

/** The most bits that one shift can move while up to 7 more are pending. */
const CHUNK_BITS = 24;
/** The low bits of a packed run, which hold its length. */
const PACKED_LENGTH_BITS = 5;
const PACKED_LENGTH_MASK = (1 << PACKED_LENGTH_BITS) - 1;
const MOST_REUSED_VIEWS = 512;
const floatView = new DataView(new ArrayBuffer(8));

/** How many bits hold the whole numbers below `count`. */
export function bitsFor(count: number): number {
  return count <= 1 ? 0 : 32 - Math.clz32(count - 1);
}

/** Writes three bytes whether or not all are whole yet, since a branch on how many would often be mispredicted. */
function writeTop(buffer: Uint8Array, at: number, word: number): void {
  buffer[at] = word >> 24;
  buffer[at + 1] = word >> 16;
  buffer[at + 2] = word >> 8;
}

export class BitWriter {
  private buffer: Uint8Array;
  private length = 0;
  private pending = 0;
  private pendingBits = 0;
  /** By length. A writer that is used again and again would otherwise make a typed array each time. */
  private views: (Uint8Array | undefined)[] | null = null;

  constructor(capacityBytes = 64) {
    this.buffer = new Uint8Array(capacityBytes);
  }

  get bitLength(): number {
    return this.length * 8 + this.pendingBits;
  }

  /** All its bits and their number in one small integer, for `appendPacked`. Null past 24 bits. */
  get packed(): number | null {
    const { buffer, length, bitLength } = this;
    if (bitLength > CHUNK_BITS) return null;
    let whole = 0;
    for (let index = 0; index < length; index++) whole = (whole << 8) | (buffer[index] as number);
    return (((whole << this.pendingBits) | this.pending) << PACKED_LENGTH_BITS) | bitLength;
  }

  reset(): this {
    this.length = 0;
    this.pending = 0;
    this.pendingBits = 0;
    return this;
  }

  /** Writes an unsigned `value` that fits in `count` bits, 32 at most. */
  bits(value: number, count: number): void {
    if (count > CHUNK_BITS) {
      this.bits(value >>> 16, count - 16);
      this.bits(value & 0xffff, 16);
      return;
    }
    if (this.length + 4 > this.buffer.length) this.grow(4);
    const joined = (this.pending << count) | value;
    const total = this.pendingBits + count;
    writeTop(this.buffer, this.length, joined << (32 - total));
    this.length += total >> 3;
    this.pendingBits = total & 7;
    this.pending = joined & ((1 << (total & 7)) - 1);
  }

  /** Splices in packed runs from `first` on. It stops at `end` or at a negative entry, and gives that index. */
  appendPacked(runs: Int32Array, first: number, end: number): number {
    const mostBytes = 3 * (end - first) + 4;
    if (this.length + mostBytes > this.buffer.length) this.grow(mostBytes);
    const { buffer } = this;
    let { length, pending, pendingBits } = this;
    let index = first;
    for (; index < end; index++) {
      const run = runs[index] as number;
      if (run < 0) break;
      const count = run & PACKED_LENGTH_MASK;
      const total = pendingBits + count;
      // Bits that are already written fall off the top.
      pending = (pending << count) | (run >> PACKED_LENGTH_BITS);
      writeTop(buffer, length, pending << (32 - total));
      length += total >> 3;
      pendingBits = total & 7;
    }
    this.length = length;
    this.pending = pending & ((1 << pendingBits) - 1);
    this.pendingBits = pendingBits;
    return index;
  }

  flag(value: boolean): void {
    this.bits(value ? 1 : 0, 1);
  }

  /** An Exp-Golomb code for 0 to 2^32 - 2: one bit for 0, three for 1 and 2, five for 3 to 6. */
  count(value: number): void {
    const width = 32 - Math.clz32(value + 1);
    if (2 * width <= CHUNK_BITS) {
      this.bits(value + 1, 2 * width - 1);
      return;
    }
    this.bits(0, width - 1);
    this.bits(value + 1, width);
  }

  /** The same code for 0, 1, -1, 2, -2 and so on, up to ±(2^31 - 1). */
  signed(value: number): void {
    this.count(value > 0 ? value * 2 - 1 : -value * 2);
  }

  /** Seven bits a byte, lowest first, so that a byte-aligned stream stays aligned. Up to 2^49 - 1. */
  varint(value: number): void {
    let rest = value;
    while (rest >= 128) {
      this.bits((rest % 128) + 128, 8);
      rest = Math.floor(rest / 128);
    }
    this.bits(rest, 8);
  }

  float64(value: number): void {
    floatView.setFloat64(0, value);
    this.bits(floatView.getUint32(0), 32);
    this.bits(floatView.getUint32(4), 32);
  }

  /** Pads to a byte boundary, then copies `bytes`. */
  bytes(bytes: Uint8Array): void {
    this.align();
    if (this.length + bytes.length > this.buffer.length) this.grow(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Splices in every bit of `other`, with no padding. */
  append(other: BitWriter): void {
    for (let index = 0; index < other.length; index++) this.bits(other.buffer[index] as number, 8);
    this.bits(other.pending, other.pendingBits);
  }

  align(): void {
    if (this.pendingBits > 0) this.bits(0, 8 - this.pendingBits);
  }

  /** The padded bytes, valid until the next write or reset. */
  view(): Uint8Array {
    this.align();
    return this.buffer.subarray(0, this.length);
  }

  /** The same, for a writer that serves many messages. */
  reusedView(): Uint8Array {
    this.align();
    if (this.length >= MOST_REUSED_VIEWS) return this.view();
    this.views ??= new Array<undefined>(MOST_REUSED_VIEWS).fill(undefined);
    const view = this.views[this.length] ?? this.view();
    this.views[this.length] = view;
    return view;
  }

  /** A copy of the padded bytes. */
  finish(): Uint8Array {
    this.align();
    return this.buffer.slice(0, this.length);
  }

  private grow(extraBytes: number): void {
    const larger = new Uint8Array(Math.max(this.buffer.length * 2, this.length + extraBytes));
    larger.set(this.buffer);
    this.buffer = larger;
    this.views = null;
  }
}

export class BitReader {
  private readonly buffer: Uint8Array;
  private position = 0;

  constructor(bytes: Uint8Array) {
    this.buffer = bytes;
  }

  get bitsLeft(): number {
    return this.buffer.length * 8 - this.position;
  }

  /** The next `count` bits, 24 at most, without consuming them. Bits past the end read as zero. */
  peek(count: number): number {
    const { buffer, position } = this;
    const at = position >>> 3;
    const high = ((buffer[at] ?? 0) << 24) | ((buffer[at + 1] ?? 0) << 16);
    const word = high | ((buffer[at + 2] ?? 0) << 8) | (buffer[at + 3] ?? 0);
    return count === 0 ? 0 : (word << (position & 7)) >>> (32 - count);
  }

  skip(count: number): void {
    if (count > this.bitsLeft) throw new WireError('the message is cut off');
    this.position += count;
  }

  bits(count: number): number {
    if (count > CHUNK_BITS) return this.bits(count - 16) * 0x10000 + this.bits(16);
    const value = this.peek(count);
    this.skip(count);
    return value;
  }

  flag(): boolean {
    return this.bits(1) === 1;
  }

  count(): number {
    let zeros = 0;
    while (!this.flag()) {
      if (++zeros > 31) throw new WireError('a count is too large');
    }
    return 2 ** zeros + this.bits(zeros) - 1;
  }

  signed(): number {
    const code = this.count();
    return code % 2 === 1 ? (code + 1) / 2 : 0 - code / 2;
  }

  varint(): number {
    let value = 0;
    for (let scale = 1; scale < 2 ** 49; scale *= 128) {
      const byte = this.bits(8);
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
    throw new WireError('a number is too large');
  }

  float64(): number {
    floatView.setUint32(0, this.bits(32));
    floatView.setUint32(4, this.bits(32));
    return floatView.getFloat64(0);
  }

  /** Skips to a byte boundary and returns a view of the next `length` bytes. */
  bytes(length: number): Uint8Array {
    this.skip(this.bitsLeft % 8);
    const start = this.position >>> 3;
    this.skip(length * 8);
    return this.buffer.subarray(start, start + length);
  }

  /** A view of every whole byte that is left. */
  rest(): Uint8Array {
    return this.bytes(Math.floor(this.bitsLeft / 8));
  }

  /** Throws unless only padding is left. */
  end(): void {
    if (this.bitsLeft >= 8) throw new WireError('the message has bytes after its end');
  }
}
