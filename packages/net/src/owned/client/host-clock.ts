import type { Clock } from '../../clock.ts';
import type { RelayFrame } from '../frames.ts';

const RECENT_MS = 10_000;
/** The estimate runs at most this much fast or slow, so that ages never jump. */
const SLEW_SHARE = 0.05;
/** An error this large would take too long to slew, as after a machine has slept. */
const STEP_AT_MS = 250;

interface Ping {
  readonly atMs: number;
  readonly roundTripMs: number;
  readonly offsetMs: number;
}

/** The host's time, from the tightest recent ping: the one that queues have had the least chance to skew. */
export class HostClock {
  private readonly clock: Clock;
  private readonly startMs: number;
  /** Only those that may yet be the tightest, so the first is. */
  private pings: Ping[] = [];
  private offsetMs: number;
  private slewedAtMs = 0;

  /** Until the first echo it is late by the welcome's trip. */
  constructor(clock: Clock, hostMs: number) {
    this.clock = clock;
    this.startMs = clock.now();
    this.offsetMs = hostMs;
  }

  /** What a ping carries. */
  get localMs(): number {
    return this.clock.now() - this.startMs;
  }

  now(): number {
    const { localMs } = this;
    const errorMs = (this.pings[0]?.offsetMs ?? this.offsetMs) - this.offsetMs;
    const mostMs = Math.abs(errorMs) > STEP_AT_MS ? Math.abs(errorMs) : (localMs - this.slewedAtMs) * SLEW_SHARE;
    this.offsetMs += Math.max(-mostMs, Math.min(mostMs, errorMs));
    this.slewedAtMs = localMs;
    return localMs + this.offsetMs;
  }

  echoed({ hostMs, echo }: Pick<RelayFrame, 'hostMs' | 'echo'>): void {
    if (!echo) return;
    const atMs = this.localMs;
    const roundTripMs = Math.max(0, atMs - echo.sentAtMs - echo.heldMs);
    const offsetMs = hostMs + roundTripMs / 2 - atMs;
    if (this.pings.length === 0) this.offsetMs = offsetMs;
    this.pings = this.pings.filter((ping) => ping.roundTripMs < roundTripMs && atMs - ping.atMs < RECENT_MS);
    this.pings.push({ atMs, roundTripMs, offsetMs });
  }
}
