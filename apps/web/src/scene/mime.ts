/** Acts an animation out by moving a whole body as one piece, for a model that has no clip for it. */
import type { Animation } from '@wingyard/game';
import { MathUtils, type Object3D } from 'three';
import type { ClipBlend } from './clip-blend.ts';
import type { Costume } from './model.ts';

type Bulk = Pick<Costume, 'widthM' | 'depthM'>;

/** In metres and radians. `stretch` is a share of the height, and negative squashes. */
interface Stance {
  lift?: number;
  pitch?: number;
  yaw?: number;
  roll?: number;
  stretch?: number;
}

interface Act {
  seconds: number;
  at(phase: number, bulk: Bulk): Stance;
}

const TOPPLE_RAD = Math.PI / 2;
/** A body this long or wide tilts in full. A larger one tilts less, or its ends would swing far. */
const FULL_TILT_SPAN_M = 1;

const sine = (phase: number) => Math.sin(2 * Math.PI * phase);
const hop = (phase: number) => Math.abs(Math.sin(Math.PI * phase));

const ACTS: Record<Animation, Act> = {
  idle: { seconds: 2.6, at: (phase) => ({ stretch: 0.012 * sine(phase) }) },
  walk: { seconds: 0.6, at: (phase) => ({ lift: 0.07 * hop(2 * phase), roll: 0.09 * sine(phase) }) },
  run: { seconds: 0.5, at: (phase) => ({ lift: 0.17 * hop(2 * phase), roll: 0.09 * sine(phase), pitch: 0.2 }) },
  jump: { seconds: 0.45, at: (phase) => ({ stretch: 0.14 * hop(phase), pitch: 0.4 * phase - 0.25 }) },
  wave: { seconds: 0.5, at: (phase) => ({ roll: 0.2 * sine(phase) }) },
  dance: {
    seconds: 1,
    at: (phase) => ({ lift: 0.12 * hop(2 * phase), yaw: 0.6 * sine(phase), roll: 0.14 * sine(phase + 0.25) }),
  },
  cheer: { seconds: 2 / 3, at: (phase) => ({ lift: 0.45 * hop(phase), stretch: 0.2 * hop(phase) - 0.12 }) },
  bow: { seconds: 2, at: (phase) => ({ pitch: 0.6 * Math.min(1, 1.5 * hop(phase)) }) },
  death: { seconds: 0.55, at: topple },
};

/** It falls the thin way: a biped on its back, and a long animal on its side. */
function topple(phase: number, { widthM, depthM }: Bulk): Stance {
  const angle = TOPPLE_RAD * phase * phase;
  return depthM < widthM ? { pitch: -angle } : { roll: angle };
}

/** Sets the whole transform of `root`. */
export function mime(root: Object3D, blend: ClipBlend, costume: Omit<Costume, 'fit'>): void {
  const sum = { lift: 0, pitch: 0, yaw: 0, roll: 0, stretch: 0 };
  for (const animation of costume.mimed) {
    const weight = blend.weightOf(animation);
    if (weight === 0) continue;
    const { seconds, at } = ACTS[animation];
    const stance = at(blend.timeOf(animation, seconds) / seconds, costume);
    const tilt = (spanM: number) => (animation === 'death' ? 1 : MathUtils.clamp(FULL_TILT_SPAN_M / spanM, 0, 1));
    sum.lift += weight * (stance.lift ?? 0);
    sum.pitch += weight * (stance.pitch ?? 0) * tilt(costume.depthM);
    sum.yaw += weight * (stance.yaw ?? 0);
    sum.roll += weight * (stance.roll ?? 0) * tilt(costume.widthM);
    sum.stretch += weight * (stance.stretch ?? 0);
  }
  root.rotation.set(sum.pitch, sum.yaw, sum.roll, 'YXZ');
  root.position.y = sum.lift + clearance(sum.pitch, costume.depthM) + clearance(sum.roll, costume.widthM);
  root.scale.set(1 - sum.stretch / 2, 1 + sum.stretch, 1 - sum.stretch / 2);
}

/** Keeps a tilted body out of the ground. Few fill their box, so this is short of what a box would need. */
function clearance(tiltRad: number, spanM: number): number {
  return 0.35 * spanM * Math.sin(tiltRad) ** 2;
}
