import { CLIP_SPEEDS } from '@wingyard/art/catalog';
import type { Animation } from '@wingyard/game';

const FADE_S = 0.16;
const MIN_STRIDE_RATE = 0.35;
const MAX_STRIDE_RATE = 1.6;
const PLAYED_ONCE: ReadonlySet<Animation> = new Set(['jump', 'death']);

/** How far each clip has played and how much it counts. It runs with or without a model to pose. */
export class ClipBlend {
  current: Animation = 'idle';
  /** Only the clips that count. Their weights add up to 1. */
  private readonly layers = new Map<Animation, { weight: number; playedS: number }>();

  advance(animation: Animation, speed: number, dt: number): void {
    const isFirst = this.layers.size === 0;
    const layer = this.layers.get(animation) ?? { weight: isFirst ? 1 : 0, playedS: 0 };
    if (animation !== this.current && PLAYED_ONCE.has(animation)) layer.playedS = 0;
    this.layers.set(animation, layer);
    this.current = animation;

    const restBefore = 1 - layer.weight;
    layer.weight = Math.min(1, layer.weight + dt / FADE_S);
    for (const [name, other] of this.layers) {
      other.playedS += dt * rateOf(name, speed);
      if (other === layer) continue;
      if (layer.weight === 1) this.layers.delete(name);
      else other.weight *= (1 - layer.weight) / restBefore;
    }
  }

  weightOf(animation: Animation): number {
    return this.layers.get(animation)?.weight ?? 0;
  }

  /** Where to sample a clip of the given length: most loop, while a jump and a death hold their last pose. */
  timeOf(animation: Animation, durationS: number): number {
    const playedS = this.layers.get(animation)?.playedS ?? 0;
    return PLAYED_ONCE.has(animation) ? Math.min(playedS, durationS) : playedS % durationS;
  }
}

/** Strides keep pace with the ground, so that feet do not skate. */
function rateOf(animation: Animation, speed: number): number {
  if (animation !== 'walk' && animation !== 'run') return 1;
  return Math.min(MAX_STRIDE_RATE, Math.max(MIN_STRIDE_RATE, speed / CLIP_SPEEDS[animation]));
}
