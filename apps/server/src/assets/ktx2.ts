/** Just enough of the KTX2 container to read its size and to drop its largest mip levels. */
import { asBuffer } from './glb.ts';

const HEADER_BYTES = 80;
const FIELD = { width: 20, height: 24, depth: 28, layers: 32, faces: 36, levels: 40, scheme: 44 };
/** Where the header says that each block is. The length follows the offset, in a field of the same width. */
const BLOCK = { format: 48, keys: 56, global: 64 };
const LEVEL_ENTRY_BYTES = 24;
const MAX_LEVELS = 32;
const MAX_BYTES_A_PIXEL = 16;
const BLOCK_SIDE_PX = 4;
const ALIGNMENT_BYTES = 16;
const BASIS_LZ = 1;
/** BasisLZ's global data opens with a header, then describes one image for each level, the largest first. */
const BASIS_HEADER_BYTES = 20;
const BASIS_IMAGE_BYTES = 20;

export interface Ktx2 {
  width: number;
  height: number;
  /** The largest first. */
  levels: { bytes: Buffer; unpackedBytes: number }[];
}

/** Throws unless the bytes are one whole two-dimensional image. */
export function readKtx2(bytes: Uint8Array): Ktx2 {
  const file = asBuffer(bytes);
  const field = (name: keyof typeof FIELD) => file.readUInt32LE(FIELD[name]);
  const [width, height] = [field('width'), field('height')];
  const isFlat = field('depth') === 0 && field('layers') <= 1 && field('faces') === 1;
  if (!isFlat || width * height === 0 || field('levels') > MAX_LEVELS) throw new RangeError('Not a 2D texture.');
  const mostBytes = (width + BLOCK_SIDE_PX) * (height + BLOCK_SIDE_PX) * MAX_BYTES_A_PIXEL;
  const levels = Array.from({ length: Math.max(1, field('levels')) }, (_, level) => {
    const entry = HEADER_BYTES + level * LEVEL_ENTRY_BYTES;
    const unpackedBytes = readLong(file, entry + 16);
    if (unpackedBytes > mostBytes) throw new RangeError('A level declares more than its pixels can hold.');
    return { bytes: slice(file, readLong(file, entry), readLong(file, entry + 8)), unpackedBytes };
  });
  return { width, height, levels };
}

export function dropLevels(bytes: Uint8Array, dropped: number): Uint8Array {
  const file = asBuffer(bytes);
  const { width, height, levels } = readKtx2(file);
  const kept = levels.slice(dropped);
  const head = Buffer.alloc(HEADER_BYTES + kept.length * LEVEL_ENTRY_BYTES);
  file.copy(head, 0, 0, HEADER_BYTES);
  head.writeUInt32LE(Math.max(1, width >> dropped), FIELD.width);
  head.writeUInt32LE(Math.max(1, height >> dropped), FIELD.height);
  head.writeUInt32LE(kept.length, FIELD.levels);

  const parts: Uint8Array[] = [head];
  let end = head.length;
  let blockBytes = 0;
  function append(part: Uint8Array, alignment: number): number {
    if (part.length === 0) return 0;
    const start = Math.ceil(end / alignment) * alignment;
    parts.push(Buffer.alloc(start - end), part);
    end = start + part.length;
    blockBytes += part.length;
    return start;
  }
  for (const at of [BLOCK.format, BLOCK.keys]) {
    head.writeUInt32LE(append(slice(file, file.readUInt32LE(at), file.readUInt32LE(at + 4)), 4), at);
  }
  const global = globalData(file, dropped);
  writeLongs(head, BLOCK.global, [append(global, 8), global.length]);
  for (const [index, level] of [...kept.entries()].reverse()) {
    const entry = [append(level.bytes, ALIGNMENT_BYTES), level.bytes.length, level.unpackedBytes];
    writeLongs(head, HEADER_BYTES + index * LEVEL_ENTRY_BYTES, entry);
  }
  if (blockBytes > file.length - head.length) throw new RangeError('The blocks of the texture overlap.');
  return Buffer.concat(parts);
}

function globalData(file: Buffer, dropped: number): Buffer {
  const data = slice(file, readLong(file, BLOCK.global), readLong(file, BLOCK.global + 8));
  if (file.readUInt32LE(FIELD.scheme) !== BASIS_LZ) return data;
  const rest = data.subarray(BASIS_HEADER_BYTES + dropped * BASIS_IMAGE_BYTES);
  return Buffer.concat([data.subarray(0, BASIS_HEADER_BYTES), rest]);
}

function slice(file: Buffer, start: number, length: number): Buffer {
  if (start + length > file.length) throw new RangeError('The texture is cut off.');
  return file.subarray(start, start + length);
}

function readLong(file: Buffer, at: number): number {
  return Number(file.readBigUInt64LE(at));
}

function writeLongs(file: Buffer, at: number, values: number[]): void {
  for (const [index, value] of values.entries()) file.writeBigUInt64LE(BigInt(value), at + index * 8);
}
