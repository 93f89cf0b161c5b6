import { VOICE_FRAME_MS, type VoiceFrame } from '@wingyard/game';
import { SAMPLE_RATE_HZ } from '../sound/audio-context.ts';

const DECODER_CONFIG = { codec: 'opus', sampleRate: SAMPLE_RATE_HZ, numberOfChannels: 1 };

const FRAME_SAMPLES = (SAMPLE_RATE_HZ * VOICE_FRAME_MS) / 1000;
/** Two seconds of speech. More is dropped. */
const MAX_WAITING_FRAMES = 50;

type Output = (frame: VoiceFrame, samples: Float32Array<ArrayBuffer>) => void;

/** Decodes one speaker's frames. An error ends the burst that it is in, and the next gets a new decoder. */
export class BurstDecoder {
  private readonly output: Output;
  private decoder: AudioDecoder | null = null;
  private waiting: VoiceFrame[] = [];
  private brokenBurst: number | null = null;
  private framesFed = 0;

  constructor(output: Output) {
    this.output = output;
  }

  decode(frame: VoiceFrame): void {
    if (frame.burst === this.brokenBurst || this.waiting.length >= MAX_WAITING_FRAMES) return;
    this.brokenBurst = null;
    this.waiting.push(frame);
    try {
      this.decoder ??= this.open();
      const timestamp = this.framesFed++ * VOICE_FRAME_MS * 1000;
      this.decoder.decode(new EncodedAudioChunk({ type: 'key', timestamp, data: frame.opus }));
    } catch {
      this.fail();
    }
  }

  close(): void {
    if (this.decoder?.state === 'configured') this.decoder.close();
    this.decoder = null;
    this.waiting = [];
  }

  private open(): AudioDecoder {
    const decoder = new AudioDecoder({
      output: (sound) => this.decoded(sound),
      error: () => decoder === this.decoder && this.fail(),
    });
    decoder.configure(DECODER_CONFIG);
    return decoder;
  }

  /** Whatever length a packet claims, it fills no more than its own slot. */
  private decoded(sound: AudioData): void {
    const frame = this.waiting.shift();
    const samples = new Float32Array(Math.min(sound.numberOfFrames, FRAME_SAMPLES));
    sound.copyTo(samples, { planeIndex: 0, format: 'f32-planar', frameCount: samples.length });
    sound.close();
    if (frame && samples.length > 0) this.output(frame, samples);
  }

  private fail(): void {
    this.brokenBurst = this.waiting[0]?.burst ?? null;
    this.close();
  }
}
