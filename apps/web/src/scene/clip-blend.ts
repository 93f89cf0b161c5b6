import { CLIP_SPEEDS } from '@wingyard/art/catalog';
import { ANIMATIONS, type Animation } from '@wingyard/game';

const FADE_S = 0.16;
/** Slow enough for the gentlest push of a stick. */
const MIN_STRIDE_RATE = 0.15;
const MAX_STRIDE_RATE = 1.6;
/** Like the other lists here, in the order of `ANIMATIONS`. */
const IS_PLAYED_ONCE = ANIMATIONS.map((name) => name === 'jump' || name === 'death');
/** The speed that a clip's strides were made for, or 0. */
const STRIDE_SPEEDS = Float64Array.from(ANIMATIONS, (name) =>
  name === 'walk' || name === 'run' ? CLIP_SPEEDS[name] : 0,
);

/** How far each clip has played and how much it counts. It runs with or without a model to pose. */
export class ClipBlend {
  current: Animation = 'idle';
  /** Once it has advanced, they add up to 1. */
  readonly weights = new Float64Array(ANIMATIONS.length);
  private readonly playedS = new Float64Array(ANIMATIONS.length);
  private hasBegun = false;

  advance(animation: Animation, speed: number, dt: number): void {
    const { weights, playedS } = this;
    const rising = ANIMATIONS.indexOf(animation);
    if (animation !== this.current && IS_PLAYED_ONCE[rising]) playedS[rising] = 0;
    this.current = animation;

    const before = this.hasBegun ? (weights[rising] as number) : 1;
    const after = Math.min(1, before + dt / FADE_S);
    const kept = after === 1 ? 0 : (1 - after) / (1 - before);
    this.hasBegun = true;
    for (let clip = 0; clip < ANIMATIONS.length; clip++) {
      weights[clip] = clip === rising ? after : (weights[clip] as number) * kept;
      const isPlaying = clip === rising || weights[clip] !== 0;
      playedS[clip] = isPlaying ? (playedS[clip] as number) + dt * rateOf(clip, speed) : 0;
    }
  }

  weightOf(animation: Animation): number {
    return this.weights[ANIMATIONS.indexOf(animation)] as number;
  }

  /** Where to sample a clip of the given length: most loop, while a jump and a death hold their last pose. */
  timeOf(animation: Animation, durationS: number): number {
    return this.timeAt(ANIMATIONS.indexOf(animation), durationS);
  }

  /** The same, by the clip's place in `ANIMATIONS`. */
  timeAt(clip: number, durationS: number): number {
    const playedS = this.playedS[clip] as number;
    return IS_PLAYED_ONCE[clip] ? Math.min(playedS, durationS) : playedS % durationS;
  }
}

/** Strides keep pace with the ground, so that feet do not skate. */
function rateOf(clip: number, speed: number): number {
  const madeFor = STRIDE_SPEEDS[clip] as number;
  return madeFor === 0 ? 1 : Math.min(MAX_STRIDE_RATE, Math.max(MIN_STRIDE_RATE, speed / madeFor));
}
