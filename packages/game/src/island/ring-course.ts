/** A lap for a plane: off the runway, through the sea arch, round the lesser peak, down the gorge and home. */
import { atan2 } from '../math/trig.ts';
import { difference, type Vec3 } from '../math/vector.ts';
import { gorgeX } from './mountains.ts';
import type { Placing } from './placing.ts';

/** The middle of the opening in the rock. */
export const SEA_ARCH: Vec3 = [590, 15, -440];

/** The middle of each thing to fly through, in order. All but the arch are rings. */
export const COURSE: readonly Vec3[] = [
  [462, 27, -492],
  SEA_ARCH,
  [640, 30, -310],
  [590, 56, -175],
  [505, 84, -40],
  [425, 108, 100],
  [325, 120, 235],
  [170, 122, 270],
  [gorgeX(150) + 6, 112, 150],
  [gorgeX(10), 98, 10],
  [gorgeX(-140), 78, -140],
];
/** Where a plane comes from, and where it goes on to. */
const BEFORE: Vec3 = [300, 27, -525];
const AFTER: Vec3 = [20, 60, -300];

const RING = { scale: 1.5, radiusM: 10 };
const TINTS = { first: '#3ecf6e', last: '#e8483f' };

/** The heading of the course at one of its gates. */
export function courseYaw(gate: number): number {
  const [x, , z] = difference(COURSE[gate + 1] ?? AFTER, COURSE[gate - 1] ?? BEFORE);
  return atan2(x, z);
}

export function rings(): Placing[] {
  return COURSE.flatMap((middle, gate): Placing[] => {
    if (middle === SEA_ARCH) return [];
    const [x, y, z] = middle;
    const lastTint = gate === COURSE.length - 1 ? TINTS.last : undefined;
    const at: Vec3 = [x, y - RING.scale * RING.radiusM, z];
    return [{ asset: 'ring', at, yaw: courseYaw(gate), scale: RING.scale, tint: gate === 0 ? TINTS.first : lastTint }];
  });
}
