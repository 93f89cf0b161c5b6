// The game lifts the whole avatar at once, so the clip opens on the push-off and never leaves its own origin.
import { arm, type Clip, leg, type Pose } from './pose.ts';
import type { TailMotion } from './tails.ts';
import { type Key, tween } from './tween.ts';

const PUSH_OFF: Pose = {
  shift: [0, -0.05, 0],
  turns: {
    spine: [0.3, 0, 0],
    head: [-0.1, 0, 0],
    ...arm('left', 0.7, 0.3, 0.4),
    ...arm('right', 0.7, 0.3, 0.4),
    ...leg('left', -0.5, 0, 1, -0.5),
    ...leg('right', -0.5, 0, 1, -0.5),
  },
};

const STRETCH: Pose = {
  shift: [0, 0.14, 0],
  turns: {
    spine: [-0.14, 0.15, -0.08],
    head: [-0.22, -0.1, 0],
    crest: [-0.5, 0, 0],
    ...arm('left', 0.5, 0.6, 0.3),
    ...arm('right', -0.7, 2.3, 0.2),
    ...leg('left', -0.9, 0.05, 1.3, 0.4),
    ...leg('right', 0.2, 0.03, 0.2, 0.55),
  },
};

function airborne(spread: number, crest: number): Pose {
  return {
    shift: [0, 0.05, 0],
    turns: {
      hips: [0.05, -0.1, 0],
      spine: [0.04, 0.18, -0.1],
      head: [-0.05, -0.08, -0.06],
      crest: [crest, 0, 0],
      ...arm('left', 0.6, spread - 1.25, 0.9),
      rightUpperArm: [-0.15, 0.2, -spread],
      rightLowerArm: [0, 0, -0.6],
      ...leg('left', -1.1, 0.14, 1.4, 0.25),
      ...leg('right', 0.25, 0.12, 0.85, 0.5),
    },
  };
}

export function jumpClip(tail: TailMotion): Clip {
  const withTail = (pose: Pose, effort: number) => ({ ...pose, turns: { ...pose.turns, ...tail(0, effort) } });
  const keys: Key[] = [
    [0, withTail(PUSH_OFF, 0.3)],
    [0.27, withTail(STRETCH, 0)],
    [0.67, withTail(airborne(2.15, 0.25), 1)],
    [1, withTail(airborne(2, 0), 0.85)],
  ];
  return { seconds: 0.5, frames: 15, poseAt: (phase) => tween(keys, phase) };
}
