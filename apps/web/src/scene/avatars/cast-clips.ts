/** Gives a file's clips the names of the built-in ones, and fills the gaps. */
import { ANIMATIONS, type Animation } from '@wingyard/game';
import { AnimationClip, type KeyframeTrack } from 'three';
import { matchClips } from './clip-names.ts';

/** How much faster a walk plays when it has to serve as a run. */
const RUN_OVER_WALK = 1.7;
/** A clip of one key has no length, and could not loop. */
const SHORTEST_CLIP_S = 0.1;

export interface Cast {
  clips: AnimationClip[];
  mimed: Set<Animation>;
}

export function castClips(found: readonly AnimationClip[]): Cast {
  const own = new Map<Animation, AnimationClip | undefined>();
  for (const [animation, index] of matchClips(found.map(({ name }) => name))) own.set(animation, found[index]);
  // Exporters call a lone clip something like `Take 001`, and it is most often a walk.
  if (own.size === 0) own.set('walk', found[0]);
  const walk = own.get('walk');
  const run = own.get('run');
  if (run && !walk) own.set('walk', slowed(run, RUN_OVER_WALK));
  if (walk && !run) own.set('run', slowed(walk, 1 / RUN_OVER_WALK));

  // A clip's first frame is a better way to stand than the rest pose, which is often a T.
  const first = walk ?? run ?? own.get('idle') ?? found[0];
  const still = first && frozen(first);
  const clips = ANIMATIONS.flatMap((animation) => {
    const clip = own.get(animation) ?? (animation === 'death' ? still : (own.get('idle') ?? still));
    return clip ? [new AnimationClip(animation, Math.max(SHORTEST_CLIP_S, clip.duration), [...clip.tracks])] : [];
  });
  return { clips, mimed: new Set(ANIMATIONS.filter((animation) => !own.get(animation))) };
}

/** A copy that takes `factor` times as long. */
export function slowed(clip: AnimationClip, factor: number): AnimationClip {
  const tracks = clip.tracks.map((track) => stretched(track, factor));
  return new AnimationClip(clip.name, clip.duration * factor, tracks);
}

/** A glTF spline's tangents are per second, and are stored on both sides of each value. */
function stretched(track: KeyframeTrack, factor: number): KeyframeTrack {
  const copy = track.clone().scale(factor);
  const size = sampleAtStart(track).length;
  if (size < track.getValueSize()) {
    copy.values = copy.values.map((value, at) => (Math.floor(at / size) % 3 === 1 ? value : value / factor));
  }
  return copy;
}

function frozen({ name, tracks }: AnimationClip): AnimationClip {
  const firstKeys = tracks.map((track) => {
    const Track = track.constructor as typeof KeyframeTrack;
    return new Track(track.name, [0], sampleAtStart(track));
  });
  return new AnimationClip(name, 0, firstKeys);
}

function sampleAtStart(track: KeyframeTrack): number[] {
  // Three.js's types leave out the factory, which its loader replaces for splines.
  const { createInterpolant } = track as unknown as { createInterpolant(): { evaluate(time: number): Float32Array } };
  return [...createInterpolant.call(track).evaluate(0)];
}
