/** One vehicle's running sound: a round tone and a breath of noise that throb together, and its tyres. */
import type { EngineNote } from './engine-note.ts';
import { Glide } from './glide.ts';
import { loopNoise } from './synthesis.ts';

/** A phone's speaker gives nothing below 300 Hz, so the ear must find the pitch from these overtones. */
const HARMONICS = [0, 0.8, 1, 0.62, 0.5, 0.3, 0.24, 0.13, 0.1, 0.05, 0.04];
const LEVEL = { tone: 0.15, wash: 0.22, roll: 0.2, squeal: 0.9 };
/** The tone is muffled above this harmonic, and throbs once in this many waves. */
const MUFFLED_FROM = 6;
const LOWEST_MUFFLE_HZ = 620;
const WAVES_A_THROB = 5;
/** Noise shakes the pitch by a few cents, or it would sound like an organ. */
const ROUGHNESS = { hz: 18, cents: 700 };

export class Engine {
  readonly output: AudioNode;
  private readonly glides: Record<
    'hz' | 'throbHz' | 'muffleHz' | 'throb' | 'tone' | 'wash' | 'roll' | 'squeal' | 'volume' | 'pan',
    Glide
  >;

  constructor(context: BaseAudioContext, noiseLoop: AudioBuffer, noiseOffsetS: number) {
    const gain = (value = 0) => new GainNode(context, { gain: value });
    const filter = (type: BiquadFilterType, frequency: number, Q = 0.7) =>
      new BiquadFilterNode(context, { type, frequency, Q });
    const glide = (parameter: AudioParam) => new Glide(context, parameter);

    const noise = loopNoise(context, noiseLoop, noiseOffsetS);
    const periodicWave = new PeriodicWave(context, { imag: HARMONICS });
    const piston = new OscillatorNode(context, { periodicWave, frequency: 60 });
    const pulse = new OscillatorNode(context, { frequency: 12 });
    const muffler = filter('lowpass', 400, 0);
    const [tone, wash, roll, squeal, throb, volume] = [gain(), gain(), gain(), gain(), gain(), gain()];
    const pulsing = gain(1);
    const direction = new StereoPannerNode(context);

    noise.connect(filter('lowpass', ROUGHNESS.hz)).connect(gain(ROUGHNESS.cents)).connect(piston.detune);
    pulse.connect(throb).connect(pulsing.gain);
    piston.connect(muffler).connect(tone).connect(pulsing).connect(volume).connect(direction);
    noise
      .connect(filter('bandpass', 480, 0.9))
      .connect(filter('lowpass', 1400))
      .connect(wash)
      .connect(pulsing);
    noise.connect(filter('lowpass', 420)).connect(roll).connect(volume);
    noise
      .connect(filter('bandpass', 1050, 9))
      .connect(filter('lowpass', 1800))
      .connect(squeal)
      .connect(volume);
    piston.start();
    pulse.start();

    this.output = direction;
    this.glides = {
      hz: glide(piston.frequency),
      throbHz: glide(pulse.frequency),
      muffleHz: glide(muffler.frequency),
      throb: glide(throb.gain),
      tone: glide(tone.gain),
      wash: glide(wash.gain),
      roll: glide(roll.gain),
      squeal: glide(squeal.gain),
      volume: glide(volume.gain),
      pan: glide(direction.pan),
    };
  }

  play(note: Readonly<EngineNote>, gain: number, pan: number): void {
    const { glides } = this;
    glides.hz.to(note.hz);
    glides.throbHz.to(note.hz / WAVES_A_THROB);
    glides.muffleHz.to(Math.max(LOWEST_MUFFLE_HZ, note.hz * MUFFLED_FROM));
    glides.throb.to(note.throb);
    glides.tone.to(LEVEL.tone * note.level);
    glides.wash.to(LEVEL.wash * note.wash);
    glides.roll.to(LEVEL.roll * note.roll);
    glides.squeal.to(LEVEL.squeal * note.squeal);
    glides.volume.to(gain);
    glides.pan.to(pan);
  }

  fade(): void {
    this.glides.volume.to(0);
  }
}
