/** Damages a room's frames from the inside: a message's length and a welcome's packing are usually put right again. */
import { inflateRawSync } from 'node:zlib';
import { splitPrefix } from '../../../packages/net/src/session/messages.ts';
import { MessageType, runsToFrameEnd } from '../../../packages/net/src/wire/message-type.ts';
import type { Dice } from '../dice.ts';
import { joinBytes, mutateBytes, varint } from '../mutate/bytes.ts';
import type { Framing } from './tap.ts';

const RAW_CHANCE = 0.05;
const PART_CHANCE = 0.02;
const RETYPE_CHANCE = 0.02;
const PACKED_CHANCE = 0.1;
const MAX_STORED_BYTES = 0xffff;
const STORED_HEAD_BYTES = 5;

interface Message {
  readonly type: number;
  readonly payload: Uint8Array;
}

/** DEFLATE that does not compress, for a host that welcomes thousands of times a second. */
export function stored(bytes: Uint8Array): Uint8Array {
  const block = bytes.subarray(0, MAX_STORED_BYTES);
  const isLast = block.length === bytes.length;
  const head = Uint8Array.of(Number(isLast), block.length, block.length >> 8, ~block.length, ~block.length >> 8);
  return isLast ? joinBytes(head, block) : joinBytes(head, block, stored(bytes.subarray(block.length)));
}

function unpack(packed: Uint8Array): Uint8Array {
  return packed[0] === 1 ? packed.subarray(STORED_HEAD_BYTES) : inflateRawSync(packed);
}

/** For true frames only. */
function split(frame: Uint8Array): Message[] {
  const type = frame[0];
  if (type === undefined) return [];
  if (runsToFrameEnd(type) || type === MessageType.part) return [{ type, payload: frame.subarray(1) }];
  const { prefix: length, rest } = splitPrefix(frame.subarray(1));
  return [{ type, payload: rest.subarray(0, length) }, ...split(rest.subarray(length))];
}

/** The payload of a true frame's first message of that type. */
export function messageIn(frame: Uint8Array, type: number): Uint8Array | undefined {
  return split(frame).find((message) => message.type === type)?.payload;
}

export function encodeFrame(messages: Message[]): Uint8Array {
  return joinBytes(...messages.flatMap(encode));
}

function encode({ type, payload }: Message): Uint8Array[] {
  const length = runsToFrameEnd(type) || type === MessageType.part ? new Uint8Array() : varint(payload.length);
  return [Uint8Array.of(type), length, payload];
}

function damage({ type, payload }: Message, dice: Dice, recorded: readonly Uint8Array[]): Message {
  if (dice.chance(RETYPE_CHANCE)) return { type: dice.pick(Object.values(MessageType)), payload };
  if (type !== MessageType.welcome || dice.chance(PACKED_CHANCE)) {
    return { type, payload: mutateBytes(payload, dice, recorded) };
  }
  const welcome = mutateBytes(unpack(splitPrefix(payload).rest), dice);
  return { type, payload: joinBytes(varint(welcome.length), stored(welcome)) };
}

export const ROOM_FRAMING: Framing = {
  sparedFrames: [0, 0, 1, 1, 1, 2, 2, 3, 4, 6],
  mutate(frame, dice, recorded) {
    if (dice.chance(RAW_CHANCE)) return mutateBytes(frame, dice, recorded);
    const messages = split(frame);
    const chosen = dice.pick(messages);
    const damaged = messages.map((message) => (message === chosen ? damage(message, dice, recorded) : message));
    const whole = encodeFrame(damaged);
    return dice.chance(PART_CHANCE) ? joinBytes(Uint8Array.of(MessageType.part, dice.below(2)), whole) : whole;
  },
};
