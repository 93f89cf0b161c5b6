/** A client's end of voice: frames of Opus out and in. Making and playing them is the page's business. */
import type { Cancel, RoomClient } from '@wingyard/net';
import type { Sandbox } from '../protocol/sandbox.ts';
import { decodeVoiceFrame, encodeVoiceFrame, MAX_IGNORED, type VoiceFrame } from '../protocol/voice.ts';

export interface VoiceLine {
  /** False if it was dropped here. The authority drops others without a word. */
  send(frame: VoiceFrame): boolean;
  /** `from` is a player's id. */
  onFrame(listener: (from: number, frame: VoiceFrame) => void): Cancel;
  /** Replaces the identities that are not to be heard. The authority is told the last 500, and sends others instead. */
  ignore(identities: Iterable<string>): void;
}

export function voiceLine(client: RoomClient<Sandbox>): VoiceLine {
  let ignored: ReadonlySet<string> | null = null;

  async function tellAuthority(): Promise<void> {
    if (!ignored || client.status !== 'online') return;
    await client.request('ignore', { identities: [...ignored].slice(-MAX_IGNORED) });
  }
  // A request that fails with its connection is made again on the next, and frames are filtered here meanwhile.
  const tell = () => void tellAuthority().catch(() => {});
  client.on('status', tell);

  return {
    send: (frame) => client.sendPacket(encodeVoiceFrame(frame)),
    onFrame: (listener) =>
      client.on('packet', ({ from, bytes }) => {
        const speaker = client.collections.roster.get(String(from));
        const frame = decodeVoiceFrame(bytes);
        if (from !== null && speaker && frame && !ignored?.has(speaker.identity)) listener(from, frame);
      }),
    ignore(identities) {
      ignored = new Set(identities);
      tell();
    },
  };
}
