/** Speech on the wire. It travels as the library's packets, which the authority passes on unread. */
import { field } from '@wingyard/net';
import { identifier } from './building-fields.ts';

export const VOICE_RANGE_M = 40;
export const MAX_SPEAKERS_HEARD = 6;
export const VOICE_FRAME_MS = 40;
export const MAX_VOICE_PACKET_BYTES = 400;
export const MAX_VOICE_BYTES_PER_SECOND = 5000;
/** How many identities a listener can ask not to be sent. */
export const MAX_IGNORED = 500;

const HEAD_BYTES = 3;

export interface VoiceFrame {
  /** Differs from one press of the button to the next. Modulo 256. */
  readonly burst: number;
  /** Counts the burst's frames, so that a gap shows. Modulo 65,536. */
  readonly sequence: number;
  readonly opus: Uint8Array;
}

export const voiceRequests = {
  /** Replaces the list of those whose voice this player does not want. */
  ignore: { ask: { identities: field.list(identifier, { maxLength: MAX_IGNORED }) }, reply: {} },
};

export function encodeVoiceFrame({ burst, sequence, opus }: VoiceFrame): Uint8Array {
  const packet = new Uint8Array(HEAD_BYTES + opus.length);
  const head = new DataView(packet.buffer);
  head.setUint8(0, burst);
  head.setUint16(1, sequence);
  packet.set(opus, HEAD_BYTES);
  return packet;
}

/** Null for a packet with no sound in it. */
export function decodeVoiceFrame(packet: Uint8Array): VoiceFrame | null {
  if (packet.length <= HEAD_BYTES) return null;
  const head = new DataView(packet.buffer, packet.byteOffset);
  return { burst: head.getUint8(0), sequence: head.getUint16(1), opus: packet.subarray(HEAD_BYTES) };
}
