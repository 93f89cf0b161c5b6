/** Feeds one target in this thread. It finds crashes and large allocations; hangs take a watchdog. */
import { getHeapStatistics } from 'node:v8';
import { Dice } from '../dice.ts';
import type { Scene, Target } from '../target.ts';
import type { Finding, FindingKind, Span, Tally } from './tally.ts';

/** A finding is reproduced from the opening of its scene, so this bounds how long that takes. */
export const INPUTS_A_SCENE = 1000;
/** After this many, the target is given up. */
const MAX_FAULTS = 100;
const DEFAULT_MAX_ALLOCATION_BYTES = 32e6;

export interface Watcher {
  readonly tally: Tally;
  opening?(): void;
  found(finding: Finding): void;
}

type Fault = { kind: FindingKind; detail: string };

export async function feedTarget(target: Target, { seed, from, count }: Span, watcher: Watcher): Promise<void> {
  const end = from + count;
  for (let next = from, faults = 0; next < end && faults < MAX_FAULTS; ) {
    const scene = { seed, from: next, count: Math.min(INPUTS_A_SCENE, end - next) };
    const fault = await playScene(target, scene, watcher).catch(crashOf);
    next = watcher.tally.get('index') + 1;
    if (!fault) continue;
    faults++;
    watcher.found({ ...fault, span: { ...scene, count: next - scene.from } });
  }
}

async function playScene(target: Target, { seed, from, count }: Span, watcher: Watcher): Promise<Fault | null> {
  const { tally } = watcher;
  const { maxAllocationBytes = DEFAULT_MAX_ALLOCATION_BYTES } = target;
  tally.set('isFeeding', 0);
  tally.set('sceneFrom', from);
  tally.set('index', from);
  watcher.opening?.();
  const dice = new Dice(seed, from);
  const scene = await target.open(dice);
  tally.set('isFeeding', 1);
  let heldBytes = allocatedBytes();
  for (let index = from; index < from + count; index++) {
    tally.set('index', index);
    await feedOne(scene, dice, tally);
    const grownBytes = allocatedBytes() - heldBytes;
    heldBytes += grownBytes;
    if (grownBytes > maxAllocationBytes) {
      return { kind: 'memory', detail: `One input allocated over ${maxAllocationBytes / 1e6} MB.` };
    }
  }
  await scene.close?.();
  return null;
}

async function feedOne(scene: Scene, dice: Dice, tally: Tally): Promise<void> {
  const startedMs = performance.now();
  try {
    const verdict = await scene.feed(dice);
    tally.set(verdict, tally.get(verdict) + 1);
  } finally {
    tally.set('slowestMs', Math.max(tally.get('slowestMs'), performance.now() - startedMs));
  }
}

/** Unlike resident memory, this counts an array that nothing has been written to. */
function allocatedBytes(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}

function crashOf(error: unknown): Fault {
  return { kind: 'crash', detail: describeError(error) };
}

export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return `${error.stack}${error.cause === undefined ? '' : `\nCaused by ${describeError(error.cause)}`}`;
}
