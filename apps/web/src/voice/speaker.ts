import type { VoiceFrame } from '@wingyard/game';
import { SAMPLE_RATE_HZ } from '../sound/audio-context.ts';
import { BurstDecoder } from './burst-decoder.ts';
import { JitterBuffer } from './jitter-buffer.ts';
import type { Placement } from './placement.ts';

/** Sound that starts in the middle of a wave would click. */
const FADE_IN_SAMPLES = 240;
const EASE_S = 0.03;

/** One other player's voice: decoder, jitter buffer, volume and direction. */
export class Speaker {
  private readonly context: BaseAudioContext;
  private readonly decoder = new BurstDecoder((frame, samples) => this.schedule(frame, samples));
  private readonly buffer = new JitterBuffer();
  private readonly volume: GainNode;
  private readonly direction: StereoPannerNode;

  constructor(output: AudioNode, { gain, pan }: Placement) {
    this.context = output.context;
    this.volume = new GainNode(this.context, { gain });
    this.direction = new StereoPannerNode(this.context, { pan });
    this.volume.connect(this.direction).connect(output);
  }

  hear(frame: VoiceFrame): void {
    this.decoder.decode(frame);
  }

  moveTo({ gain, pan }: Placement): void {
    const { currentTime } = this.context;
    this.volume.gain.setTargetAtTime(gain, currentTime, EASE_S);
    this.direction.pan.setTargetAtTime(pan, currentTime, EASE_S);
  }

  /** Silences what is queued too. */
  close(): void {
    this.decoder.close();
    this.volume.disconnect();
    this.direction.disconnect();
  }

  private schedule(frame: VoiceFrame, samples: Float32Array<ArrayBuffer>): void {
    const slot = this.buffer.place(frame, this.context.currentTime * 1000);
    if (!slot) return;
    if (!slot.isSeamless) fadeIn(samples);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE_HZ });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.volume);
    source.onended = () => source.disconnect();
    // On a whole sample, or frames would be interpolated and their joins heard.
    source.start(Math.round((slot.startMs / 1000) * SAMPLE_RATE_HZ) / SAMPLE_RATE_HZ);
  }
}

function fadeIn(samples: Float32Array): void {
  samples.set(samples.subarray(0, FADE_IN_SAMPLES).map((sample, index) => (sample * index) / FADE_IN_SAMPLES));
}
