/** Makes the raw material of all sound: a loop of noise, and a buffer for each recipe. */
import { MathUtils } from 'three';
import { SAMPLE_RATE_HZ } from './audio-context.ts';
import type { Layer, Recipe } from './recipes.ts';

/** Long enough that its repeats go unnoticed. */
const NOISE_S = 4;
const NOISE_SEED = 7;
/** Anything faster is heard as a click. */
const LEAST_ATTACK_S = 0.004;
/** A layer dies away to this share of its gain, and then fades to nothing. */
const TAIL = { share: 0.01, fadeS: 0.01 };
/** Nothing above this is left in, which keeps noise soft. */
const BRIGHTEST_HZ = 4500;

export function createNoise(): AudioBuffer {
  const noise = new AudioBuffer({ length: NOISE_S * SAMPLE_RATE_HZ, sampleRate: SAMPLE_RATE_HZ });
  const samples = noise.getChannelData(0);
  let state = NOISE_SEED;
  for (let index = 0; index < samples.length; index++) {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    samples[index] = state / 2 ** 31;
  }
  return noise;
}

/** Noise that has started, from its own place in the loop so that no two sources are alike. */
export function loopNoise(context: BaseAudioContext, buffer: AudioBuffer, offsetS: number): AudioBufferSourceNode {
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  source.start(0, MathUtils.euclideanModulo(offsetS, NOISE_S));
  return source;
}

/** Renders off the page's thread. The result starts and ends at zero. */
export async function renderRecipe({ layers, peak }: Recipe, noise: AudioBuffer): Promise<AudioBuffer> {
  const seconds = Math.max(...layers.map(({ atS = 0, seconds }) => atS + seconds)) + 2 * TAIL.fadeS;
  const context = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE_HZ), SAMPLE_RATE_HZ);
  const softener = new BiquadFilterNode(context, { frequency: BRIGHTEST_HZ, Q: -3 });
  softener.connect(context.destination);
  for (const layer of layers) sourceOf(context, layer, noise).connect(envelopeOf(context, layer)).connect(softener);

  const buffer = await context.startRendering();
  const samples = buffer.getChannelData(0);
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  samples.set(samples.map((sample) => (sample * peak) / loudest));
  return buffer;
}

function sourceOf(context: BaseAudioContext, layer: Layer, noise: AudioBuffer): AudioNode {
  const { source: type, hz, toHz, seconds, atS = 0 } = layer;
  const isTone = type === 'sine' || type === 'triangle';
  const node = isTone ? new OscillatorNode(context, { type }) : new BiquadFilterNode(context, { type });
  node.frequency.setValueAtTime(hz, atS).exponentialRampToValueAtTime(toHz, atS + seconds);
  if (node instanceof OscillatorNode) node.start(atS);
  // A filter lets little of the noise through, so it is raised to about a tone's level.
  else
    loopNoise(context, noise, hz)
      .connect(new GainNode(context, { gain: 3 }))
      .connect(node);
  return node;
}

function envelopeOf(context: BaseAudioContext, layer: Layer): GainNode {
  const { gain, seconds, atS = 0, attackS = LEAST_ATTACK_S } = layer;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, atS)
    .linearRampToValueAtTime(gain, atS + attackS)
    .exponentialRampToValueAtTime(gain * TAIL.share, atS + seconds)
    .linearRampToValueAtTime(0, atS + seconds + TAIL.fadeS);
  return envelope;
}
