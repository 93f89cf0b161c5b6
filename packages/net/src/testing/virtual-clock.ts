import type { Cancel, Clock } from '../clock.ts';

interface Timer {
  readonly dueMs: number;
  callback: (() => void) | null;
}

/** A clock that moves only when told to. Timers fire in order of time, and then in the order that they were set. */
export class VirtualClock implements Clock {
  private nowMs = 0;
  /** Timers set for this very moment, as most are. */
  private immediate: Timer[] = [];
  /** The rest, soonest last. */
  private readonly later: Timer[] = [];

  /** Timers that have neither fired nor been cancelled. Zero once everything has been closed. */
  get pendingTimers(): number {
    return [...this.immediate, ...this.later].filter((timer) => timer.callback).length;
  }

  now(): number {
    return this.nowMs;
  }

  after(delayMs: number, callback: () => void): Cancel {
    const timer: Timer = { dueMs: this.nowMs + Math.max(0, delayMs), callback };
    if (timer.dueMs === this.nowMs) this.immediate.push(timer);
    else this.later.splice(this.placeFor(timer.dueMs), 0, timer);
    return () => {
      timer.callback = null;
    };
  }

  /** Moves time on, firing every timer on the way. */
  advance(ms: number): void {
    const endMs = this.nowMs + ms;
    for (;;) {
      const next = this.later.at(-1);
      const isNextDueNow = next !== undefined && next.dueMs <= this.nowMs;
      if (!isNextDueNow && this.immediate.length > 0) {
        const timers = this.immediate;
        this.immediate = [];
        for (const timer of timers) timer.callback?.();
      } else if (next && next.dueMs <= endMs) {
        this.later.pop();
        this.nowMs = next.dueMs;
        next.callback?.();
      } else {
        break;
      }
    }
    this.nowMs = endMs;
  }

  private placeFor(dueMs: number): number {
    let low = 0;
    let high = this.later.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.later[middle] as Timer).dueMs > dueMs) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
