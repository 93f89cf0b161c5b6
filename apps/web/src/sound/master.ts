/** The end of the game's own sounds: volume, then a limiter. Voices have their own. */
import { Glide } from './glide.ts';

const LIMITER = { threshold: -9, knee: 4, ratio: 16, attack: 0.002, release: 0.2 };
/** The limiter also raises everything. This keeps a pile of crashes under full scale. */
const AFTER_LIMITER = 0.9;
/** Makes a slider's steps sound about even. */
const VOLUME_POWER = 1.5;
/** The fade has ended by then. */
const IDLE_AFTER_MS = 600;

export class Master {
  readonly input: AudioNode;
  isOn = false;
  private readonly output: AudioNode;
  private readonly gain: Glide;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(context: BaseAudioContext) {
    const input = new GainNode(context, { gain: 0 });
    this.input = input;
    this.gain = new Glide(context, input.gain);
    this.output = input
      .connect(new DynamicsCompressorNode(context, LIMITER))
      .connect(new GainNode(context, { gain: AFTER_LIMITER }));
  }

  /** At 0 all is disconnected, and so not computed. The context runs on, as voices may need it. */
  setVolume(volume: number): void {
    const { output } = this;
    this.isOn = volume > 0;
    this.gain.to(volume ** VOLUME_POWER);
    clearTimeout(this.idleTimer);
    if (this.isOn) output.connect(output.context.destination);
    else this.idleTimer = setTimeout(() => output.disconnect(), IDLE_AFTER_MS);
  }
}
