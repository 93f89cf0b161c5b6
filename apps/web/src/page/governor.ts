/** Finds the best picture that a device draws at 60 frames a second, from nothing but the time between frames. */
import type { QualityName } from '../scene/quality.ts';

/** `resolution` is a share of the tier's own, along each side. */
export interface Rung {
  tier: QualityName;
  resolution: number;
}

const rungsOf = (tier: QualityName, ...resolutions: number[]) =>
  resolutions.map((resolution) => ({ tier, resolution }));

/** From the best to the cheapest. Resolution goes first, because changing it costs nothing and shows least. */
export const LADDER: readonly Rung[] = [
  ...rungsOf('high', 1, 0.85, 0.7),
  ...rungsOf('medium', 1, 0.85, 0.7, 0.6),
  ...rungsOf('low', 1, 0.85, 0.7),
];

const GOAL_MS = 1000 / 60;
/** A verdict needs this much time and this many frames. The slowest tenth, and at least two, are left out as hitches. */
const WINDOW = { ms: 1000, leastFrames: 8, mostFrames: 512, hitchShare: 0.1, leastHitches: 2 };
/** Frames that take this many times their goal are slow, and those within `SMOOTH` times are smooth. */
const SLOW = 1.15;
const SMOOTH = 1.05;
/** Slow verdicts in a row before the first step down. Further steps take one each. */
const PATIENCE = 2;
/** After loading or a change of tier, frames say little: shaders are compiled and meshes uploaded. */
const REST_MS = 2000;
/** A rung is tried after this much smooth time, which each failure on that rung multiplies until it has proved itself. */
const CLIMB = { firstWaitMs: 6000, backOff: 4, longestWaitMs: 30 * 60_000, provenAfterMs: 5 * 60_000 };
/** Frames left undrawn, to learn how often the browser offers one. The first few still wait for the GPU. */
const PROBE = { frames: 6, counted: 3, everyMs: 120_000 };
/** No browser caps a visible page below 30 frames a second for long. */
const SLOWEST_CAP_MS = 1000 / 30;

export class Governor {
  private readonly top: number;
  private place: number;
  private readonly waitsMs = LADDER.map(() => CLIMB.firstWaitMs);
  private readonly frames = new Float32Array(WINDOW.mostFrames);
  private frameCount = 0;
  private windowMs = 0;
  private restMs = REST_MS;
  private smoothMs = 0;
  private slowVerdicts = 0;
  /** The best that this browser allows: `GOAL_MS`, or more while it saves power. */
  private goalMs = GOAL_MS;
  private probeFramesLeft = 0;
  private readonly probedMs = new Float32Array(PROBE.counted);
  private sinceProbeMs = Number.POSITIVE_INFINITY;

  /** It starts at the best of `tier`, and never climbs above that. */
  constructor(tier: QualityName) {
    this.top = LADDER.findIndex((rung) => rung.tier === tier);
    this.place = this.top;
  }

  get rung(): Rung {
    return LADDER[this.place] as Rung;
  }

  /** While true, the page must run its frames without drawing them. */
  get isProbing(): boolean {
    return this.probeFramesLeft > 0;
  }

  /** Call while the page is loading, and when it has been hidden. */
  rest(): void {
    this.restMs = REST_MS;
    this.probeFramesLeft = 0;
    this.slowVerdicts = 0;
    this.frameCount = 0;
    this.windowMs = 0;
  }

  /** Takes the time from the last frame to this one. */
  sample(frameMs: number): void {
    this.sinceProbeMs += frameMs;
    if (this.restMs > 0) this.restMs -= Math.min(frameMs, REST_MS / WINDOW.leastFrames);
    else if (this.isProbing) this.probe(frameMs);
    else this.gather(frameMs);
  }

  private gather(frameMs: number): void {
    this.frames[this.frameCount++] = frameMs;
    this.windowMs += frameMs;
    const isLongEnough = this.windowMs >= WINDOW.ms && this.frameCount >= WINDOW.leastFrames;
    if (!isLongEnough && this.frameCount < WINDOW.mostFrames) return;
    this.judge(usualOf(this.frames.subarray(0, this.frameCount)));
    this.frameCount = 0;
    this.windowMs = 0;
  }

  private judge(usualMs: number): void {
    // Frames that come faster than the cap show that it has been lifted.
    if (usualMs * SLOW < this.goalMs) {
      if (this.goalMs > GOAL_MS) this.sinceProbeMs = Number.POSITIVE_INFINITY;
      this.goalMs = GOAL_MS;
    }
    this.slowVerdicts = usualMs > this.goalMs * SLOW ? this.slowVerdicts + 1 : 0;
    this.smoothMs = usualMs <= this.goalMs * SMOOTH ? this.smoothMs + usualMs * this.frameCount : 0;
    if (this.smoothMs >= CLIMB.provenAfterMs) this.waitsMs[this.place] = CLIMB.firstWaitMs;
    if (this.slowVerdicts >= PATIENCE) this.answerSlowness(usualMs);
    else if (this.place > this.top && this.smoothMs >= (this.waitsMs[this.place - 1] as number)) this.moveBy(-1);
  }

  private answerSlowness(usualMs: number): void {
    const mayBeCapped = usualMs < SLOWEST_CAP_MS * SLOW && this.sinceProbeMs > PROBE.everyMs;
    if (mayBeCapped) {
      this.probeFramesLeft = PROBE.frames;
      this.sinceProbeMs = 0;
    } else if (this.place < LADDER.length - 1) {
      const waitMs = (this.waitsMs[this.place] as number) * CLIMB.backOff;
      this.waitsMs[this.place] = Math.min(waitMs, CLIMB.longestWaitMs);
      this.moveBy(1);
    }
  }

  /** If frames come no sooner with nothing drawn, a worse picture would not help. */
  private probe(frameMs: number): void {
    this.probeFramesLeft--;
    if (this.probeFramesLeft < PROBE.counted) this.probedMs[this.probeFramesLeft] = frameMs;
    if (this.isProbing) return;
    // In a mean, one late frame would pass for a cap, and nothing would ever be slow enough to ask again.
    const medianMs = this.probedMs.sort()[Math.floor(PROBE.counted / 2)] as number;
    this.goalMs = Math.min(Math.max(GOAL_MS, medianMs), SLOWEST_CAP_MS);
  }

  private moveBy(rungs: number): void {
    const { tier } = this.rung;
    this.place += rungs;
    this.smoothMs = 0;
    if (tier !== this.rung.tier) this.restMs = REST_MS;
  }
}

/** The mean, without the hitches. It sorts `frames`. */
function usualOf(frames: Float32Array): number {
  const kept = frames.length - Math.max(WINDOW.leastHitches, Math.floor(frames.length * WINDOW.hitchShare));
  let totalMs = 0;
  frames.sort();
  for (let frame = 0; frame < kept; frame++) totalMs += frames[frame] as number;
  return totalMs / kept;
}
