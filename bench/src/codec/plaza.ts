/** The benchmark's own workloads: seeded crowds that are simulated at 60 Hz and sampled every send tick. */
import { seededRandom } from '@wingyard/net/testing';
import { PlazaMover, STEP_HZ, STYLES } from './plaza-mover.ts';
import { isVehicle, STRIDE, TICK_HZ, type Trace } from './trace.ts';

const SEED = 1;
/** Everyone starts at rest, so the first seconds are left out. */
const SETTLING_TICKS = 5 * TICK_HZ;

export interface Workload extends Omit<Trace, 'frames'> {
  style: keyof typeof STYLES;
  /** The side of the square, in metres. */
  size: number;
  ticks: number;
}

const CROWD = { entityCount: 100, size: 200, radius: null, warm: 200, ticks: 1000 };

export const WORKLOADS: Workload[] = [
  { name: 'crowd', style: 'smooth', ...CROWD },
  { name: 'spread', style: 'smooth', entityCount: 1000, size: 1000, radius: 100, warm: 100, ticks: 300 },
  { name: 'twitchy', style: 'twitchy', ...CROWD },
];

export function recordPlaza({ name, style, entityCount, size, radius, warm, ticks }: Workload): Trace {
  const random = seededRandom(SEED);
  const { walker, vehicle } = STYLES[style];
  const movers = Array.from(
    { length: entityCount },
    (_, entity) => new PlazaMover(isVehicle(entity) ? vehicle : walker, size, random),
  );
  const frames = Array.from({ length: SETTLING_TICKS + warm + ticks }, () => nextFrame(movers));
  return { name, entityCount, radius, warm, frames: frames.slice(SETTLING_TICKS) };
}

function nextFrame(movers: PlazaMover[]): Float64Array {
  for (let step = 0; step < STEP_HZ / TICK_HZ; step++) {
    for (const mover of movers) mover.step();
  }
  const frame = new Float64Array(movers.length * STRIDE);
  for (const [entity, mover] of movers.entries()) frame.set(mover.values(), entity * STRIDE);
  return frame;
}
