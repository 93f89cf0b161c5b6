/** The GLB container: a header, a chunk of JSON and at most one chunk of binary data. */
import { Denial } from '@wingyard/game';

const MAGIC = 0x46546c67;
const VERSION = 2;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;
const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function isGlb(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && asBuffer(bytes).readUInt32LE(0) === MAGIC;
}

/** The number of bytes that bring `length` to a multiple of four. */
export function paddingAfter(length: number): number {
  return (4 - (length % 4)) % 4;
}

export function splitGlb(bytes: Uint8Array): { json: Uint8Array; binary: Uint8Array | undefined } {
  const file = asBuffer(bytes);
  if (file.length < HEADER_BYTES + CHUNK_HEADER_BYTES) throw cutOff();
  const version = file.readUInt32LE(4);
  if (version !== VERSION) {
    throw new Denial('invalid', `The model is a GLB of version ${version}. Export it as glTF 2.0.`);
  }
  const end = file.readUInt32LE(8);
  if (end > file.length) throw cutOff();

  const chunks = new Map<number, Uint8Array>();
  for (let at = HEADER_BYTES; at + CHUNK_HEADER_BYTES <= end && !chunks.has(BINARY_CHUNK); ) {
    const start = at + CHUNK_HEADER_BYTES;
    const type = file.readUInt32LE(at + 4);
    at = start + file.readUInt32LE(at);
    if (at > file.length) throw cutOff();
    // Viewers disagree on which of two counts, so that one of them would go unchecked.
    if (type === JSON_CHUNK && chunks.has(type)) throw new Denial('invalid', 'The GLB has two JSON chunks.');
    if (type === JSON_CHUNK || type === BINARY_CHUNK) chunks.set(type, file.subarray(start, at));
  }
  const json = chunks.get(JSON_CHUNK);
  if (!json) throw new Denial('invalid', 'The GLB is damaged: it has no JSON chunk. Export it again.');
  return { json, binary: chunks.get(BINARY_CHUNK) };
}

export function joinGlb(json: unknown, binary: Uint8Array): Buffer {
  const chunks = chunk(JSON_CHUNK, Buffer.from(JSON.stringify(json)), ' ');
  if (binary.length > 0) chunks.push(...chunk(BINARY_CHUNK, binary, '\0'));
  const length = chunks.reduce((sum, part) => sum + part.length, HEADER_BYTES);
  return Buffer.concat([words(MAGIC, VERSION, length), ...chunks]);
}

function chunk(type: number, content: Uint8Array, filler: string): Uint8Array[] {
  const padding = Buffer.from(filler.repeat(paddingAfter(content.length)));
  return [words(content.length + padding.length, type), content, padding];
}

function words(...values: number[]): Buffer {
  const bytes = Buffer.alloc(values.length * 4);
  for (const [index, value] of values.entries()) bytes.writeUInt32LE(value, index * 4);
  return bytes;
}

function cutOff(): Denial {
  return new Denial('invalid', 'The GLB is cut off before its end. Copy or export it again.');
}
