/** The microphone, its worklet and the Opus encoder. Loaded on the first press. */
import { VOICE_FRAME_MS, type VoiceFrame } from '@wingyard/game';
import { keepRunning } from '../sound/audio-context.ts';
import workletUrl from './capture-worklet.ts?worker&url';
import type { CaptureCommand, CapturedFrame } from './framer.ts';
import type { Microphone, MicrophoneListener } from './talk.ts';

const BITS_PER_SECOND = 24_000;
/** A second of speech. More is dropped. */
const MAX_WAITING_FRAMES = 25;
const SPEECH = { channelCount: 1, echoCancellation: true, noiseSuppression: true, autoGainControl: true };

/** Across microphones, so that a listener never takes a new burst for the last. */
let latestBurst = 0;

function encoderConfig(sampleRate: number): AudioEncoderConfig {
  const opus = { frameDuration: VOICE_FRAME_MS * 1000, application: 'voip' };
  return { codec: 'opus', sampleRate, numberOfChannels: 1, bitrate: BITS_PER_SECOND, bitrateMode: 'constant', opus };
}

/** Rejects with the browser's own error, whose name says what is wrong. */
export async function openMicrophone(listener: MicrophoneListener): Promise<Microphone> {
  // Before the prompt, so that nobody is asked for a microphone that cannot be used.
  const { supported } = await AudioEncoder.isConfigSupported(encoderConfig(48_000));
  if (!supported) throw new DOMException('There is no Opus encoder.', 'NotSupportedError');
  const stream = await navigator.mediaDevices.getUserMedia({ audio: SPEECH });
  const microphone = new OpusMicrophone(stream, listener);
  try {
    await microphone.connect();
    return microphone;
  } catch (error) {
    microphone.close();
    throw error;
  }
}

class OpusMicrophone implements Microphone {
  private readonly stream: MediaStream;
  private readonly listener: MicrophoneListener;
  private readonly lifetime = new AbortController();
  /** Its own, at the device's rate: Firefox cannot feed a microphone into a context with another. */
  private readonly context = new AudioContext();
  private readonly encoder: AudioEncoder;
  /** The frames that are in the encoder. */
  private readonly waiting: Omit<VoiceFrame, 'opus'>[] = [];
  private worklet: AudioWorkletNode | null = null;
  /** Null while nothing may be sent. */
  private burst: number | null = null;
  private sequence = 0;
  private framesFed = 0;

  constructor(stream: MediaStream, listener: MicrophoneListener) {
    this.stream = stream;
    this.listener = listener;
    this.encoder = new AudioEncoder({ output: (chunk) => this.encoded(chunk), error: (error) => listener.lost(error) });
  }

  async connect(): Promise<void> {
    const { context, stream } = this;
    const { signal } = this.lifetime;
    keepRunning(context, signal);
    const unplugged = () => this.listener.lost(new DOMException('The microphone has gone.', 'NotFoundError'));
    for (const track of stream.getTracks()) track.addEventListener('ended', unplugged, { signal });
    this.encoder.configure(encoderConfig(context.sampleRate));
    await context.audioWorklet.addModule(workletUrl);
    const processorOptions = { frameSamples: Math.round((context.sampleRate * VOICE_FRAME_MS) / 1000) };
    const mono = { channelCount: 1, channelCountMode: 'explicit' } as const;
    this.worklet = new AudioWorkletNode(context, 'capture', { ...mono, processorOptions });
    this.worklet.port.onmessage = ({ data }) => this.captured(data);
    // The worklet's output is silence. Some browsers only run what leads to the destination.
    context.createMediaStreamSource(stream).connect(this.worklet).connect(context.destination);
  }

  start(): void {
    this.burst = ++latestBurst;
    this.sequence = 0;
    this.command({ do: 'start', burst: this.burst });
  }

  finish(): void {
    this.command({ do: 'finish' });
  }

  stop(): void {
    this.burst = null;
    this.command({ do: 'stop' });
  }

  close(): void {
    this.stop();
    this.lifetime.abort();
    for (const track of this.stream.getTracks()) track.stop();
    if (this.encoder.state !== 'closed') this.encoder.close();
    this.worklet?.port.close();
    if (this.context.state !== 'closed') void this.context.close();
  }

  private command(command: CaptureCommand): void {
    this.worklet?.port.postMessage(command);
  }

  private captured({ burst, samples }: CapturedFrame): void {
    if (burst !== this.burst || this.encoder.state !== 'configured') return;
    const sequence = this.sequence++;
    if (this.waiting.length >= MAX_WAITING_FRAMES) return;
    this.waiting.push({ burst, sequence });
    const sound = new AudioData({
      format: 'f32-planar',
      sampleRate: this.context.sampleRate,
      numberOfChannels: 1,
      numberOfFrames: samples.length,
      timestamp: this.framesFed++ * VOICE_FRAME_MS * 1000,
      data: samples,
    });
    this.encoder.encode(sound);
    sound.close();
  }

  private encoded(chunk: EncodedAudioChunk): void {
    const frame = this.waiting.shift();
    if (frame?.burst !== this.burst) return;
    const opus = new Uint8Array(chunk.byteLength);
    chunk.copyTo(opus);
    this.listener.frame({ ...frame, opus });
  }
}
