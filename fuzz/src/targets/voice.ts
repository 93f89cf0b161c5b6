/** A voice packet, and the jitter buffer that believes its numbers. */
import { VOICE_FRAME_MS } from '@wingyard/game';
import { JitterBuffer } from '../../../apps/web/src/voice/jitter-buffer.ts';
import { decodeVoiceFrame, encodeVoiceFrame } from '../../../packages/game/src/protocol/voice.ts';
import { mutateBytes } from '../mutate/bytes.ts';
import { insist, type Target } from '../target.ts';

const MAX_WAIT_MS = 1000;

export const voice: Target = {
  open() {
    const buffer = new JitterBuffer();
    let sequence = 0;
    return {
      feed(dice) {
        const packet = mutateBytes(encodeVoiceFrame({ burst: 1, sequence: sequence++, opus: dice.bytes(4) }), dice);
        const frame = decodeVoiceFrame(packet);
        if (!frame) return 'refused';
        insist(Buffer.compare(encodeVoiceFrame(frame), packet) === 0, 'A frame is not what its packet says.');
        const nowMs = sequence * VOICE_FRAME_MS;
        const waitMs = (buffer.place(frame, nowMs)?.startMs ?? nowMs) - nowMs;
        insist(waitMs >= 0 && waitMs <= MAX_WAIT_MS, 'A frame is to be played in the past, or far ahead.');
        return 'accepted';
      },
    };
  },
};
