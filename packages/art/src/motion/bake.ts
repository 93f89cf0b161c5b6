import { Quaternion } from 'three';
import { BONES, type BoneName, type Build, createSkeleton } from '../model/rig.ts';
import { applyPose, type Clip } from './pose.ts';

export interface Track {
  bone: BoneName;
  path: 'rotation' | 'translation' | 'scale';
  values: number[];
}

export interface BakedClip {
  times: number[];
  tracks: Track[];
}

/** Samples a clip. Every clip gets the same tracks, so that a cross-fade leaves no bone behind. */
export function bake({ seconds, frames, poseAt }: Clip, build: Build): BakedClip {
  const skeleton = createSkeleton(build);
  const shift: Track = { bone: 'hips', path: 'translation', values: [] };
  const blink: Track = { bone: 'eyes', path: 'scale', values: [] };
  const turns = BONES.filter((bone) => bone !== 'eyes').map((bone): Track => ({ bone, path: 'rotation', values: [] }));
  const times: number[] = [];

  for (let frame = 0; frame <= frames; frame++) {
    applyPose(skeleton, poseAt(frame / frames));
    times.push((seconds * frame) / frames);
    shift.values.push(...skeleton.hips.position);
    blink.values.push(...skeleton.eyes.scale);
    for (const { bone, values } of turns) pushNearest(values, skeleton[bone].quaternion);
  }
  return { times, tracks: [shift, blink, ...turns] };
}

/** A quaternion and its negative are one rotation. The one nearer the last key interpolates the short way round. */
function pushNearest(values: number[], rotation: Quaternion): void {
  const last = values.length === 0 ? rotation : new Quaternion().fromArray(values, values.length - 4);
  const sign = last.dot(rotation) < 0 ? -1 : 1;
  values.push(...rotation.toArray().map((component) => sign * component));
}
