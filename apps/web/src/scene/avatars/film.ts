import { type AnimationClip, AnimationMixer, LoopOnce, type Object3D } from 'three';

/** Poses `root` at each of `times` and gathers what `look` sees. Afterwards `root` is at rest again. */
export function film<Frame>(root: Object3D, clip: AnimationClip, times: number[], look: () => Frame): Frame[] {
  const mixer = new AnimationMixer(root);
  const action = mixer.clipAction(clip).setLoop(LoopOnce, 1).play();
  const frames = times.map((time) => {
    action.time = time;
    mixer.update(0);
    root.updateMatrixWorld(true);
    return look();
  });
  action.stop();
  root.updateMatrixWorld(true);
  return frames;
}

/** From the clip's start to its end, both included. */
export function evenTimes({ duration }: AnimationClip, intervals: number): number[] {
  return Array.from({ length: intervals + 1 }, (_, index) => (duration * index) / intervals);
}
