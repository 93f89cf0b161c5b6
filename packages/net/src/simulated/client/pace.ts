import type { ArrivalReport } from '../snapshot/header.ts';
import { RecentValues } from './recent-values.ts';

/** The middle of this many reports is trusted, so a few late batches do not add to everyone's delay. */
const REPORTS = 9;
const SAFETY_MS = 20;
/** Extra lead until there are enough reports to know the jitter. */
const EARLY_SAFETY_MS = 40;
const EARLY_REPORTS = 3;
const REMEMBERED_BATCHES = 256;
/** A batch can leave a whole frame after it is due, so slow frames need more lead. */
const FRAME_ALLOWANCE = 1.25;
const FRAME_SMOOTHING_MS = 300;
export const MAX_FRAME_MS = 250;
const NUDGE_TIME_MS = 1000;
const FASTEST_NUDGE = 0.1;
const SLOWEST_NUDGE = -0.25;
const JUMP_MS = 150;
const HELD_UP_MS = 200;

/**
 * The client's step clock. It runs ahead of the host's by just enough that input arrives before its step is run.
 * Each report says what the host's clock read when a batch sent at a known time arrived. That does not depend on
 * the client's own adjustments, so the loop cannot oscillate however long the round trip.
 */
export class Pace {
  /** The time that the latest reported batch had to spare. */
  marginMs = 0;
  /** True when the last `read` moved the clock at once. */
  jumped = false;
  private readonly leads = new RecentValues(REPORTS);
  private readonly sent: { lastStep: number; atMs: number }[] = [];
  private readonly stepMs: number;
  private probedAtMs: number | null = null;
  private doubtedProbe = false;
  private offsetMs: number | null = null;
  private frameMs = 1000 / 30;
  /** How far the host's clock was behind the lead when the latest snapshot came. */
  private known: { leadMs: number; gapMs: number } | null = null;

  constructor(stepMs: number) {
    this.stepMs = stepMs;
  }

  /** True when nothing is known of the host's clock, and nothing has been asked. */
  get needsProbe(): boolean {
    return this.leads.sorted.length === 0 && this.probedAtMs === null;
  }

  /** After a silence the link or the host's clock may have changed, so measure afresh. */
  forget(): void {
    this.leads.clear();
    this.sent.length = 0;
    this.offsetMs = null;
  }

  /** The same, for a measure that has proved wrong, or that no input has tested for a while. */
  distrust(): void {
    this.forget();
    this.known = null;
  }

  /** Call for each snapshot, with the step that it shows. */
  heard(hostStep: number, nowMs: number): void {
    const leadMs = this.leadMs;
    if (leadMs !== null) this.known = { leadMs, gapMs: nowMs + leadMs - hostStep * this.stepMs };
  }

  /** If snapshots come as they did before a silence, its measure still holds, and play need not wait for a probe. */
  recall(hostStep: number, nowMs: number): void {
    const { known } = this;
    if (!known || this.leadMs !== null) return;
    const gapMs = nowMs + known.leadMs - hostStep * this.stepMs;
    if (Math.abs(gapMs - known.gapMs) <= JUMP_MS) this.leads.add(known.leadMs);
  }

  private get leadMs(): number | null {
    const { sorted } = this.leads;
    return sorted[(sorted.length - 1) >> 1] ?? null;
  }

  probeSent(nowMs: number): void {
    this.probedAtMs = nowMs;
  }

  batchSent(lastStep: number, nowMs: number): void {
    if (this.sent.push({ lastStep, atMs: nowMs }) > REMEMBERED_BATCHES) this.sent.shift();
  }

  reported({ lastStep, marginMs, isProbe }: ArrivalReport, nowMs: number, bestRoundTripMs: number): void {
    const sentAtMs = isProbe
      ? this.settleProbe(nowMs, bestRoundTripMs)
      : this.sent.findLast((batch) => batch.lastStep === lastStep)?.atMs;
    if (!isProbe) this.marginMs = marginMs;
    if (typeof sentAtMs === 'number') this.leads.add(lastStep * this.stepMs - marginMs - sentAtMs);
  }

  /**
   * When the probe was sent, or null if it was held up and should be repeated: all alone, it would put the clock too
   * far ahead. A second slow one is believed, for then the link has changed.
   */
  private settleProbe(nowMs: number, bestRoundTripMs: number): number | null {
    const sentAtMs = this.probedAtMs;
    this.probedAtMs = null;
    this.doubtedProbe = !this.doubtedProbe && sentAtMs !== null && nowMs - sentAtMs > bestRoundTripMs + HELD_UP_MS;
    return this.doubtedProbe ? null : sentAtMs;
  }

  /** The step clock, with its fraction, or null until the host's clock is known. Call once a frame. */
  read(nowMs: number, elapsedMs: number): number | null {
    const frameMs = Math.min(elapsedMs, MAX_FRAME_MS);
    this.frameMs += (frameMs - this.frameMs) * Math.min(0.25, frameMs / FRAME_SMOOTHING_MS);
    const { leadMs } = this;
    if (leadMs === null) return null;

    const safetyMs = SAFETY_MS + (this.leads.sorted.length < EARLY_REPORTS ? EARLY_SAFETY_MS : 0);
    const targetMs = leadMs + safetyMs + this.frameMs * FRAME_ALLOWANCE;
    const errorMs = targetMs - (this.offsetMs ?? Number.NEGATIVE_INFINITY);
    this.jumped = errorMs > JUMP_MS;
    if (this.offsetMs === null || this.jumped) this.offsetMs = targetMs;
    else this.offsetMs += Math.max(SLOWEST_NUDGE, Math.min(FASTEST_NUDGE, errorMs / NUDGE_TIME_MS)) * frameMs;
    return (nowMs + this.offsetMs) / this.stepMs;
  }
}
