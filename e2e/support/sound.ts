/** A tone for the browser's fake microphone, and a meter on all that a page plays. */
import type { Page } from '@playwright/test';

const RATE_HZ = 48_000;
const TONE_HZ = 440;
const AMPLITUDE = 0.25;

export const TONE_RMS = AMPLITUDE / Math.SQRT2;

export interface Meter {
  /** The context that the page plays through, once it has played. */
  output: AudioContext | null;
  tracks: MediaStreamTrack[];
  /** The RMS of each 21 ms of the last third of a second, at the destination. */
  levels(): number[];
}

declare global {
  interface Window {
    meter: Meter;
  }
}

/** A WAV file of whole waves, so that it loops without a click. */
export function toneWav(): Buffer {
  const wave = (_: unknown, index: number) => 32_767 * AMPLITUDE * Math.sin((2 * Math.PI * TONE_HZ * index) / RATE_HZ);
  const samples = Buffer.from(Int16Array.from({ length: 5 * RATE_HZ }, wave).buffer);
  const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const halves = (...values: number[]) => Buffer.from(Uint16Array.from(values).buffer);
  const format = [Buffer.from('WAVEfmt '), words(16), halves(1, 1), words(RATE_HZ, 2 * RATE_HZ), halves(2, 16)];
  const body = Buffer.concat([...format, Buffer.from('data'), words(samples.length), samples]);
  return Buffer.concat([Buffer.from('RIFF'), words(body.length), body]);
}

export async function addMeter(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const [WINDOW, SLICE] = [16_384, 1024];
    const analysers = new Map<BaseAudioContext, AnalyserNode>();
    const rms = (samples: Float32Array) => Math.hypot(...samples) / Math.sqrt(samples.length);
    const meter: Meter = {
      output: null,
      tracks: [],
      levels() {
        const samples = new Float32Array(WINDOW);
        if (meter.output) analysers.get(meter.output)?.getFloatTimeDomainData(samples);
        return Array.from({ length: WINDOW / SLICE }, (_, at) => rms(samples.subarray(at * SLICE, (at + 1) * SLICE)));
      },
    };
    window.meter = meter;

    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target, ...rest) {
      if (target instanceof AudioDestinationNode) {
        const { context } = target;
        analysers.set(context, analysers.get(context) ?? new AnalyserNode(context, { fftSize: WINDOW }));
        connect.call(this, analysers.get(context));
        meter.output = context as AudioContext;
      }
      return connect.call(this, target, ...rest);
    };

    // The browser's own processing takes a steady tone for noise, and removes it.
    const { mediaDevices } = navigator;
    const getUserMedia = mediaDevices.getUserMedia.bind(mediaDevices);
    mediaDevices.getUserMedia = async () => {
      const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
      const stream = await getUserMedia({ audio });
      meter.tracks.push(...stream.getTracks());
      return stream;
    };
  });
}
