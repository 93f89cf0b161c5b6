const HEADER_BYTES = 80;
const LEVEL_ENTRY_BYTES = 24;
const FORMAT_BYTES = 16;
const GLOBAL_BYTES_A_LEVEL = 20;

/** A square KTX2 with every mip level, of a byte for each pixel. Scheme 1 is BasisLZ, which has global data. */
export function sampleKtx2({ sidePx, scheme }: { sidePx: number; scheme: number }): Buffer {
  const levelBytes = Array.from({ length: Math.log2(sidePx) + 1 }, (_, level) => Math.max(4, (sidePx >> level) ** 2));
  const formatAt = HEADER_BYTES + levelBytes.length * LEVEL_ENTRY_BYTES;
  const globalBytes = scheme === 1 ? (levelBytes.length + 1) * GLOBAL_BYTES_A_LEVEL : 0;
  let end = formatAt + FORMAT_BYTES + globalBytes;
  const file = Buffer.alloc(levelBytes.reduce((sum, bytes) => sum + bytes, end));
  const write = (at: number, words: number[]) => file.set(new Uint8Array(Uint32Array.from(words).buffer), at);

  file.write('\xabKTX 20\xbb\r\n\x1a\n', 'latin1');
  write(20, [sidePx, sidePx, 0, 0, 1, levelBytes.length, scheme]);
  write(48, [formatAt, FORMAT_BYTES, 0, 0, formatAt + FORMAT_BYTES, 0, globalBytes, 0]);
  for (const [level, bytes] of levelBytes.entries()) {
    write(HEADER_BYTES + level * LEVEL_ENTRY_BYTES, [end, 0, bytes, 0, bytes, 0]);
    end += bytes;
  }
  return file;
}
