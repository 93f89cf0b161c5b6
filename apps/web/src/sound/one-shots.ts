/** Plays short sounds through a fixed number of channels. */
import type { Vector3 } from 'three';
import type { Ear } from './ear.ts';
import { RECIPES, type Recipe, type SoundName } from './recipes.ts';
import { renderRecipe } from './synthesis.ts';

export const MAX_SHOTS = 12;
/** These are left free for sounds that are near and loud, so a crowd's steps never drown a crash or a button. */
const KEPT_CHANNELS = 5;
const LOUD = 0.08;
const FAINTEST = 0.002;
const USUAL_GAP_S = 0.06;

export type SoundBank = Record<SoundName, AudioBuffer>;

export async function renderBank(noise: AudioBuffer): Promise<SoundBank> {
  const bank: Partial<SoundBank> = {};
  // One at a time, so that no frame waits for them all.
  for (const name of Object.keys(RECIPES) as SoundName[]) bank[name] = await renderRecipe(RECIPES[name], noise);
  return bank as SoundBank;
}

interface Channel {
  readonly volume: GainNode;
  readonly direction: StereoPannerNode;
  freeAtS: number;
}

export class OneShots {
  private readonly context: BaseAudioContext;
  private readonly bank: SoundBank;
  private readonly ear: Ear;
  private readonly channels: Channel[];
  private readonly last = new Map<SoundName, { atS: number; gain: number }>();

  constructor(output: AudioNode, bank: SoundBank, ear: Ear) {
    const { context } = output;
    this.context = context;
    this.bank = bank;
    this.ear = ear;
    this.channels = Array.from({ length: MAX_SHOTS }, () => {
      const channel = { volume: new GainNode(context), direction: new StereoPannerNode(context), freeAtS: 0 };
      channel.volume.connect(channel.direction).connect(output);
      return channel;
    });
  }

  /** A sound is dropped if no channel is free: cutting another off would click. So is one that would come late. */
  play(name: SoundName, strength = 1, place?: Readonly<Vector3>): void {
    const { peak, rangeM, vary = 0 }: Recipe = RECIPES[name];
    const isPlaced = place !== undefined && rangeM !== undefined;
    const gain = strength * (isPlaced ? this.ear.gainOf(place, rangeM) : 1);
    if (gain * peak < FAINTEST || this.context.state !== 'running') return;
    const channel = this.freeChannel(gain * peak < LOUD ? KEPT_CHANNELS : 0);
    if (!channel || !this.takeTurn(name, gain)) return;

    // Web Audio plays a source only once, so this is the one thing that a sound allocates.
    const source = this.context.createBufferSource();
    const rate = 1 + vary * (2 * Math.random() - 1);
    source.buffer = this.bank[name];
    source.playbackRate.value = rate;
    channel.volume.gain.value = gain;
    channel.direction.pan.value = isPlaced ? this.ear.panOf(place) : 0;
    channel.freeAtS = this.context.currentTime + this.bank[name].duration / rate;
    source.connect(channel.volume);
    source.start();
  }

  private freeChannel(kept: number): Channel | undefined {
    for (let index = 0; index < MAX_SHOTS - kept; index++) {
      const channel = this.channels[index] as Channel;
      if (channel.freeAtS <= this.context.currentTime) return channel;
    }
    return undefined;
  }

  /** Within its gap, a sound plays again only if it is far louder, as one's own step is than another's. */
  private takeTurn(name: SoundName, gain: number): boolean {
    const { gapS = USUAL_GAP_S }: Recipe = RECIPES[name];
    const { currentTime } = this.context;
    const last = this.last.get(name) ?? { atS: Number.NEGATIVE_INFINITY, gain: 0 };
    if (currentTime - last.atS < gapS && gain < 1.5 * last.gain) return false;
    last.atS = currentTime;
    last.gain = gain;
    this.last.set(name, last);
    return true;
  }
}
