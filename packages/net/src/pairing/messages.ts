/** What hosts, guests and the pairing endpoint say to each other. A message's first byte is its place in `KINDS`. */
import { WireError } from '../wire/bits.ts';
import { decode, encode, list, optional, record } from '../wire/compound-fields.ts';
import { boolean, bytes, choice, integer, text } from '../wire/discrete-fields.ts';
import type { AnyValues, Field, Values } from '../wire/field.ts';

export const PAIRING_VERSION = 1;
export const DEFAULT_PAIRING_PATH = '/pair';
export const MAX_SECRET_LENGTH = 256;
export const MAX_ICE_SERVERS = 8;
/** Above the 16 kB parts that rooms send. */
const MAX_RELAYED_BYTES = 64 * 1024;

const word = text({ maxLength: 64 });
const setting = text({ maxLength: 512 });
const reason = { code: word, message: text({ maxLength: 500 }) };
const payload = { bytes: bytes({ maxLength: MAX_RELAYED_BYTES }) };
const iceServer = record({
  urls: list(setting, { maxLength: 8 }),
  username: optional(setting),
  credential: optional(setting),
});

const KINDS = {
  // These two never change, so that different versions can tell each other so.
  version: { version: integer({ max: 255 }) },
  refused: reason,

  // A host's standing connection.
  host: { secret: text({ maxLength: MAX_SECRET_LENGTH }) },
  hosting: {},
  ping: {},
  pong: {},
  ring: { ticket: word },
  decline: { ticket: word, ...reason },

  // A call: one connection from the guest and one from the host, which the endpoint joins.
  call: { code: word },
  answer: { ticket: word },
  paired: { iceServers: list(iceServer, { maxLength: MAX_ICE_SERVERS }), canRelay: boolean() },
  signal: { kind: choice(['offer', 'answer', 'candidate']), text: text({ maxLength: 8192 }) },
  relay: {},
  data: payload,
  losable: payload,
  backlog: { bytes: integer({ max: 2 ** 32 - 1 }) },
  switched: {},
} as const;

type Kinds = typeof KINDS;
export type Message<Type extends keyof Kinds = keyof Kinds> = Type extends unknown
  ? { type: Type } & Values<Kinds[Type]>
  : never;

const TYPES = Object.keys(KINDS) as (keyof Kinds)[];
const RECORDS = TYPES.map((type) => record(KINDS[type]) as Field<AnyValues>);

export function encodeMessage(message: Message): Uint8Array {
  const index = TYPES.indexOf(message.type);
  const body = encode(RECORDS[index] as Field<AnyValues>, message);
  const whole = new Uint8Array(body.length + 1);
  whole[0] = index;
  whole.set(body, 1);
  return whole;
}

export function decodeMessage(whole: Uint8Array): Message {
  const index = whole[0] ?? TYPES.length;
  const fields = RECORDS[index];
  if (!fields) throw new WireError('a pairing message is of no known type');
  return { ...decode(fields, whole.subarray(1)), type: TYPES[index] } as Message;
}

export function outOfPlace({ type }: Message): WireError {
  return new WireError(`a "${type}" message was not expected`);
}
