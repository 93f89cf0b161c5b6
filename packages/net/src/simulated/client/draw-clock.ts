import { RecentValues } from './recent-values.ts';
import type { SmoothingOptions } from './smoothing.ts';

const WINDOW_MS = 3000;
/** The delay covers this share of recent snapshots. The rest are extrapolated over. */
const COVERED_SHARE = 0.9;
/** A snapshot later than this was held up by an outage, which no delay would cover. */
const OUTAGE_MS = 500;
/** Drawn time runs at most this much fast or slow while the delay changes. */
const MAX_SLEW = 0.1;
const SLEW_TIME_MS = 500;
const SNAP_MS = 1000;

/** The moment of the host's time at which other entities are drawn: a little before the newest snapshot. */
export class DrawClock {
  /** How far drawn time is behind a snapshot that arrives as early as any has. */
  delayMs = 0;
  private readonly transits: RecentValues;
  private readonly baseDelayMs: number;
  private readonly maxJitterMs: number;
  private fastestMs = 0;
  private targetMs = 0;
  private offsetMs: number | null = null;
  private readAtMs = 0;

  constructor(sendMs: number, smoothing: SmoothingOptions) {
    this.baseDelayMs = sendMs * smoothing.delaySends;
    this.maxJitterMs = smoothing.maxJitterDelayMs;
    this.transits = new RecentValues(Math.ceil(WINDOW_MS / sendMs));
  }

  snapshotArrived(hostMs: number, nowMs: number): void {
    this.transits.add(nowMs - hostMs);
    const { sorted } = this.transits;
    this.fastestMs = sorted[0] as number;
    const usable = this.transits.countUpTo(this.fastestMs + OUTAGE_MS);
    const jitterMs = (sorted[Math.ceil(usable * COVERED_SHARE) - 1] as number) - this.fastestMs;
    this.targetMs = this.fastestMs + Math.min(jitterMs, this.maxJitterMs) + this.baseDelayMs;
  }

  read(nowMs: number): number {
    const elapsedMs = nowMs - this.readAtMs;
    const errorMs = this.targetMs - (this.offsetMs ?? Number.NEGATIVE_INFINITY);
    this.readAtMs = nowMs;
    if (this.offsetMs === null || Math.abs(errorMs) > SNAP_MS || elapsedMs > SLEW_TIME_MS)
      this.offsetMs = this.targetMs;
    else this.offsetMs += Math.max(-MAX_SLEW, Math.min(MAX_SLEW, errorMs / SLEW_TIME_MS)) * elapsedMs;
    this.delayMs = this.offsetMs - this.fastestMs;
    return nowMs - this.offsetMs;
  }
}
