/** The payloads of the session's small messages. */
import { type Random, randomUint32 } from '../clock.ts';
import { BitReader, BitWriter } from '../wire/bits.ts';
import { decode, encode, list, optional, record } from '../wire/compound-fields.ts';
import { bytes, exact, integer, text } from '../wire/discrete-fields.ts';
import type { Values } from '../wire/field.ts';
import { PROTOCOL_VERSION } from '../wire/message-type.ts';
import { type CloseReason, toCloseCode } from './close-reason.ts';

export const TOKEN_PATTERN = /^[0-9a-f]{32}$/;
const REASON_LIMIT = 500;

/** 128 random bits, which fit `TOKEN_PATTERN`. */
export function makeToken(random: Random): string {
  return Array.from({ length: 4 }, () => randomUint32(random).toString(16).padStart(8, '0')).join('');
}

const uint32 = integer({ max: 2 ** 32 - 1 });
const name = text({ maxLength: 64 });
const reasonText = text({ maxLength: REASON_LIMIT });

const helloFields = {
  game: name,
  gameVersion: uint32,
  schemaHash: uint32,
  /** Null asks for any room with a free slot. */
  room: optional(name),
  /** The client makes its token, so a join whose welcome is lost resumes instead of joining twice. */
  token: text({ maxLength: 32 }),
  /** With `attempt`, lets the host tell an abandoned attempt that arrives late from a newer one. */
  instance: uint32,
  attempt: uint32,
  /** The opening of a room that `revisions` belong to. */
  epoch: uint32,
  revisions: list(exact(), { maxLength: 256 }),
  profile: bytes({ maxLength: 16 * 1024 }),
};
const hello = record(helloFields);

export type Hello = Values<typeof helloFields>;

export function encodeHello(value: Hello): Uint8Array {
  return withPrefix(PROTOCOL_VERSION, encode(hello, value));
}

/** The version comes first in every version of the protocol; the rest is read only if it is this one. */
export function decodeHello(payload: Uint8Array): { protocolVersion: number; hello: Hello | null } {
  const { prefix, rest } = splitPrefix(payload);
  return { protocolVersion: prefix, hello: prefix === PROTOCOL_VERSION ? decode(hello, rest) : null };
}

/** Never change this layout: peers of different versions use it to tell each other so. */
const bye = record({ code: name, message: reasonText });

export function encodeBye({ code, message }: CloseReason): Uint8Array {
  return encode(bye, { code, message: shorten(message) });
}

export function decodeBye(payload: Uint8Array): CloseReason {
  const { code, message } = decode(bye, payload);
  return { code: toCloseCode(code), message };
}

export const chatText = text({ maxLength: 2000 });
export const chatLine = record({ from: optional(uint32), text: chatText });

export const reply = record({
  outcome: integer({ max: 2 }),
  message: reasonText,
  data: bytes({ maxLength: 2 ** 24 }),
});

export const Outcome = { done: 0, refused: 1, failed: 2 } as const;

export function shorten(message: string): string {
  return [...message].slice(0, REASON_LIMIT).join('');
}

/** A number, such as a request's id or an event's index, and then `rest`. */
export function withPrefix(prefix: number, rest: Uint8Array): Uint8Array {
  const out = new BitWriter(rest.length + 8);
  out.varint(prefix);
  out.bytes(rest);
  return out.view();
}

export function splitPrefix(payload: Uint8Array): { prefix: number; rest: Uint8Array } {
  const input = new BitReader(payload);
  return { prefix: input.varint(), rest: input.rest() };
}
