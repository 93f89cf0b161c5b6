/**
 * A terrain as bytes, without loss. Little-endian:
 * format (u8), samples along a side (u16), cell size (f64), then a zlib stream.
 * The stream holds, for each height in grid units, its difference from `predict`, zigzagged to 24 bits and
 * split into three planes, lowest bytes first.
 */
import { Unzlib, zlibSync } from 'fflate';
import { HEIGHT_GRID_M, halfExtentM, type Terrain } from './terrain.ts';

export const TERRAIN_LIMITS = Object.freeze({
  minSamples: 4,
  maxSamples: 1025,
  minCellM: 0.25,
  /** From the origin to an edge. Movers' positions end at 2,048 m. */
  maxHalfExtentM: 2000,
  /** Above or below the sea. */
  maxHeightM: 1024,
  maxBytes: 4 * 1024 * 1024,
});

const FORMAT = 1;
const HEADER_BYTES = 11;
const CHECKSUM_BYTES = 4;
const PLANES = 3;
/** Deflate expands about 1,000 times at most, so a false size is caught within 4 MB. */
const INFLATE_CHUNK_BYTES = 4096;

export function encodeTerrain(terrain: Terrain): Uint8Array {
  checkShape(terrain);
  const units = Int32Array.from(terrain.heights, toUnits);
  const count = units.length;
  const planes = new Uint8Array(count * PLANES);
  for (let index = 0; index < count; index++) {
    const residual = (units[index] as number) - predict(units, index, terrain.samples);
    const zigzag = (residual << 1) ^ (residual >> 31);
    for (let plane = 0; plane < PLANES; plane++) planes[plane * count + index] = zigzag >> (8 * plane);
  }

  const packed = zlibSync(planes, { level: 6, mem: 8 });
  const bytes = new Uint8Array(HEADER_BYTES + packed.length);
  const header = new DataView(bytes.buffer);
  header.setUint8(0, FORMAT);
  header.setUint16(1, terrain.samples, true);
  header.setFloat64(3, terrain.cellM, true);
  bytes.set(packed, HEADER_BYTES);
  return bytes;
}

/** Throws an error that names the fault if `bytes` are not a whole terrain within `TERRAIN_LIMITS`. */
export function decodeTerrain(bytes: Uint8Array): Terrain {
  const { samples, cellM } = readHeader(bytes);
  const count = samples * samples;
  const planes = inflateExactly(bytes.subarray(HEADER_BYTES), count * PLANES);
  const units = new Int32Array(count);
  const heights = new Float32Array(count);
  for (let index = 0; index < count; index++) {
    let zigzag = 0;
    for (let plane = 0; plane < PLANES; plane++) zigzag |= (planes[plane * count + index] as number) << (8 * plane);
    const value = predict(units, index, samples) + ((zigzag >> 1) ^ -(zigzag & 1));
    checkHeight(value * HEIGHT_GRID_M, index);
    units[index] = value;
    heights[index] = value * HEIGHT_GRID_M;
  }
  return { samples, cellM, heights };
}

/** Continues the plane through the three neighbours that come earlier. */
function predict(units: Int32Array, index: number, samples: number): number {
  if (index < samples) return index === 0 ? 0 : (units[index - 1] as number);
  const above = units[index - samples] as number;
  if (index % samples === 0) return above;
  return above + (units[index - 1] as number) - (units[index - samples - 1] as number);
}

function readHeader(bytes: Uint8Array): { samples: number; cellM: number } {
  if (bytes.length > TERRAIN_LIMITS.maxBytes) {
    throw new Error(`Terrain data is ${bytes.length} bytes; the limit is ${TERRAIN_LIMITS.maxBytes}.`);
  }
  if (bytes.length < HEADER_BYTES + CHECKSUM_BYTES)
    throw new Error(`Terrain data is cut off at ${bytes.length} bytes.`);
  const header = new DataView(bytes.buffer, bytes.byteOffset, HEADER_BYTES);
  const format = header.getUint8(0);
  if (format !== FORMAT) throw new Error(`Terrain data has format ${format}; this version reads format ${FORMAT}.`);
  const grid = { samples: header.getUint16(1, true), cellM: header.getFloat64(3, true) };
  checkGrid(grid);
  return grid;
}

function inflateExactly(packed: Uint8Array, size: number): Uint8Array {
  const output = new Uint8Array(size);
  let filled = 0;
  const stream = new Unzlib((chunk) => {
    if (filled + chunk.length > size) throw new Error('it holds more heights than its header says');
    output.set(chunk, filled);
    filled += chunk.length;
  });
  try {
    for (let start = 0; start < packed.length; start += INFLATE_CHUNK_BYTES) {
      const end = start + INFLATE_CHUNK_BYTES;
      stream.push(packed.subarray(start, end), end >= packed.length);
    }
    if (filled < size) throw new Error('it holds fewer heights than its header says');
    const trailer = new DataView(packed.buffer, packed.byteOffset + packed.length - CHECKSUM_BYTES, CHECKSUM_BYTES);
    if (trailer.getUint32(0) !== adler32(output)) throw new Error('its checksum does not match');
  } catch (cause) {
    throw new Error(`Terrain data is damaged: ${(cause as Error).message}.`, { cause });
  }
  return output;
}

/** fflate writes this checksum but does not check it. */
function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let index = 0; index < bytes.length; index++) {
    low = (low + (bytes[index] as number)) % 65521;
    high = (high + low) % 65521;
  }
  return high * 65536 + low;
}

function checkGrid(grid: { samples: number; cellM: number }): void {
  const { minSamples, maxSamples, minCellM, maxHalfExtentM } = TERRAIN_LIMITS;
  const { samples, cellM } = grid;
  if (!Number.isInteger(samples) || samples < minSamples || samples > maxSamples) {
    throw new Error(`Terrain has ${samples} samples a side; it needs from ${minSamples} to ${maxSamples}.`);
  }
  if (!(cellM >= minCellM)) throw new Error(`Terrain has cells of ${cellM} m; they need at least ${minCellM} m.`);
  if (halfExtentM(grid) > maxHalfExtentM) {
    throw new Error(`Terrain reaches ${halfExtentM(grid)} m from the origin; the limit is ${maxHalfExtentM} m.`);
  }
}

function checkShape(terrain: Terrain): void {
  checkGrid(terrain);
  const needed = terrain.samples * terrain.samples;
  if (terrain.heights.length !== needed) {
    throw new Error(`Terrain has ${terrain.heights.length} heights; its grid needs ${needed}.`);
  }
}

function checkHeight(height: number, index: number): void {
  if (Math.abs(height) <= TERRAIN_LIMITS.maxHeightM) return;
  throw new Error(`Terrain height ${index} is ${height} m; the limit is ±${TERRAIN_LIMITS.maxHeightM} m.`);
}

function toUnits(height: number, index: number): number {
  checkHeight(height, index);
  const units = height / HEIGHT_GRID_M;
  if (!Number.isInteger(units)) {
    throw new Error(`Terrain height ${index} is ${height} m; round it to a multiple of ${HEIGHT_GRID_M} m.`);
  }
  return units;
}
