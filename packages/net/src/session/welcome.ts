/** The one compressed message that brings a joining or resuming client up to date. */
import { deflateSync, Inflate, inflateSync } from 'fflate';
import { BitReader, BitWriter, WireError } from '../wire/bits.ts';
import { text } from '../wire/discrete-fields.ts';
import type { HostSettings } from './host-settings.ts';
import { splitPrefix } from './messages.ts';

/** The most that a client accepts in one message, packed or unpacked. */
export const MAX_HOST_MESSAGE_BYTES = 64 * 1024 * 1024;

/** DEFLATE can pack no tighter. */
const MOST_BYTES_A_PACKED_BYTE = 1032;
/** Unpacks to 17 MB at most, which is all that a false length can cost. */
const PACKED_CHUNK_BYTES = 16 * 1024;

/** Raw DEFLATE, at once or later. */
export type Compress = (bytes: Uint8Array) => Uint8Array | Promise<Uint8Array>;

export const compressInPlace: Compress = (bytes) => deflateSync(bytes);

export type ClientLimits = Pick<HostSettings, 'maxMessageBytes' | 'maxMessagesPerSecond' | 'maxBytesPerSecond'>;

export interface Welcome {
  room: string;
  /** Differs each time a room opens. Ids and revisions mean something only within one epoch. */
  epoch: number;
  playerId: number;
  lastRequestId: number;
  limits: ClientLimits;
  /** What each collection has gained since the client's revision. */
  changes: Uint8Array[];
  /** The kind of room's own set-up. */
  setup: Uint8Array;
  /** A first state message. */
  state: Uint8Array;
}

const roomName = text({ maxLength: 64 });

export function encodeWelcome(welcome: Welcome): Uint8Array {
  const out = new BitWriter(1024);
  roomName.write(out, welcome.room);
  for (const value of [welcome.epoch, welcome.playerId, welcome.lastRequestId]) out.varint(value);
  const { maxMessageBytes, maxMessagesPerSecond, maxBytesPerSecond } = welcome.limits;
  for (const limit of [maxMessageBytes, maxMessagesPerSecond, maxBytesPerSecond]) {
    out.varint(Math.min(Math.floor(limit), 2 ** 32));
  }
  for (const block of [welcome.setup, welcome.state, ...welcome.changes]) {
    out.varint(block.length);
    out.bytes(block);
  }
  return out.view();
}

/** The payload is the unpacked length, then the packed bytes. */
export function decodeWelcome(payload: Uint8Array): Welcome {
  const input = new BitReader(unpack(payload));
  const block = () => input.bytes(input.varint());
  const welcome: Welcome = {
    room: roomName.read(input),
    epoch: input.varint(),
    playerId: input.varint(),
    lastRequestId: input.varint(),
    limits: {
      maxMessageBytes: input.varint(),
      maxMessagesPerSecond: input.varint(),
      maxBytesPerSecond: input.varint(),
    },
    setup: block(),
    state: block(),
    changes: [],
  };
  while (input.bitsLeft > 0) welcome.changes.push(block());
  return welcome;
}

function unpack(payload: Uint8Array): Uint8Array {
  const { prefix: length, rest } = splitPrefix(payload);
  if (length > MAX_HOST_MESSAGE_BYTES) throw new WireError('the welcome is too large');
  if (length > rest.length * MOST_BYTES_A_PACKED_BYTE) throw new WireError('the welcome is shorter than it says');
  try {
    const out = new Uint8Array(length);
    return rest.length <= PACKED_CHUNK_BYTES ? inflateSync(rest, { out }) : inflateInChunks(rest, out);
  } catch {
    throw new WireError('the welcome is not valid DEFLATE');
  }
}

/** Throws as soon as `out` is overfull. `inflateSync` would work through all the rest, which can take minutes. */
function inflateInChunks(packed: Uint8Array, out: Uint8Array): Uint8Array {
  let filled = 0;
  const stream = new Inflate((chunk) => {
    out.set(chunk, filled);
    filled += chunk.length;
  });
  for (let start = 0; start < packed.length; start += PACKED_CHUNK_BYTES) {
    const end = start + PACKED_CHUNK_BYTES;
    stream.push(packed.subarray(start, end), end >= packed.length);
  }
  return out.subarray(0, filled);
}
