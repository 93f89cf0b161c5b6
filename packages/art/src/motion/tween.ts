import { MathUtils } from 'three';
import { BONES } from '../model/rig.ts';
import type { Triple } from '../model/shape.ts';
import { type Pose, ZERO } from './pose.ts';

export type Key = readonly [phase: number, pose: Pose];

function mix(from: Triple, to: Triple, share: number): Triple {
  const along = (axis: 0 | 1 | 2) => MathUtils.lerp(from[axis], to[axis], share);
  return [along(0), along(1), along(2)];
}

/** Eases between key poses, which run in order from phase 0 to phase 1. */
export function tween(keys: readonly Key[], phase: number): Pose {
  const next = keys.findIndex(([at], index) => index > 0 && at >= phase);
  const [start, from] = keys[next - 1] as Key;
  const [end, to] = keys[next] as Key;
  const share = MathUtils.smoothstep(phase, start, end);
  const turns = BONES.map((name) => [name, mix(from.turns[name] ?? ZERO, to.turns[name] ?? ZERO, share)]);
  return {
    shift: mix(from.shift, to.shift, share),
    turns: Object.fromEntries(turns),
    eyes: MathUtils.lerp(from.eyes ?? 1, to.eyes ?? 1, share),
  };
}
