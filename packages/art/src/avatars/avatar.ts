import { AVATAR_LEVELS, addCoarserLevels } from '../gltf/coarser-levels.ts';
import { ModelFile } from '../gltf/model-file.ts';
import { addAnimation, addBones, addWeights } from '../gltf/skeleton.ts';
import type { Build } from '../model/rig.ts';
import { type Part, skinnedMeshOf } from '../model/skin.ts';
import { bake } from '../motion/bake.ts';
import { deathClip } from '../motion/death.ts';
import { bowClip, cheerClip, danceClip } from '../motion/emotes.ts';
import { gaitClip, RUN, WALK } from '../motion/gaits.ts';
import { createGauge } from '../motion/ground.ts';
import { jumpClip } from '../motion/jump.ts';
import type { Turns } from '../motion/pose.ts';
import { idleClip, waveClip } from '../motion/standing.ts';
import type { TailMotion } from '../motion/tails.ts';

/** All that makes one character differ from another. */
export interface Avatar {
  build: Build;
  parts: Part[];
  tail: TailMotion;
  /** How the tail lies on a body that is face down. By default, as it was modelled. */
  limpTail?: Turns;
}

export function avatarGlb(id: string, { build, parts, tail, limpTail = {} }: Avatar): Promise<Uint8Array> {
  const mesh = skinnedMeshOf(parts);
  const clips = {
    idle: idleClip(tail),
    walk: gaitClip(WALK, tail),
    run: gaitClip(RUN, tail),
    jump: jumpClip(tail),
    wave: waveClip(tail),
    dance: danceClip(tail),
    cheer: cheerClip(tail),
    bow: bowClip(tail),
    death: deathClip(createGauge(build, mesh.vertices), limpTail),
  };
  const file = new ModelFile(id, mesh, { compact: true });
  const bones = addBones(file, build);
  addWeights(file, mesh.vertices);
  addCoarserLevels(file.primitive, AVATAR_LEVELS);
  for (const [name, clip] of Object.entries(clips)) addAnimation(file, bones, name, bake(clip, build));
  return file.toGlb();
}
