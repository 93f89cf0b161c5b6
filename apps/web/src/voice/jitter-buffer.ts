/** Decides when each of one speaker's frames is played. Frames come in order, but in bunches and with gaps. */
import { VOICE_FRAME_MS } from '@wingyard/game';

/** Input and snapshots each travel every 50 ms, so even a perfect link bunches frames. */
const MIN_DELAY_MS = 100;
const MAX_DELAY_MS = 400;
/** Sound that is to start sooner than this may miss its turn on the audio thread. */
const LEAD_MS = 15;
const SAFETY_MS = 10;
/** How much more than the delay may be queued before frames are skipped. */
const SLACK_MS = 120;
/** How fast the worst lateness is forgotten: 10 ms for each second of speech. */
const FORGET_MS_A_FRAME = 0.4;
const SEQUENCES = 65_536;

export interface Slot {
  readonly startMs: number;
  /** False if silence, or another part of the speech, comes just before it. */
  readonly isSeamless: boolean;
}

interface Burst {
  readonly id: number;
  /** The newest frame's number, which does not wrap. */
  sequence: number;
  /** Arrival less the time of speaking, for the quickest frame. */
  bestTransitMs: number;
  /** A frame starts at its time of speaking plus this. */
  offsetMs: number;
}

export class JitterBuffer {
  private burst: Burst | null = null;
  private latenessMs = 0;
  private endMs = Number.NEGATIVE_INFINITY;
  private hasSkipped = false;

  /** How long a frame that came on time is held. It follows the worst recent lateness. */
  get delayMs(): number {
    return Math.min(MAX_DELAY_MS, Math.max(MIN_DELAY_MS, this.latenessMs + LEAD_MS + SAFETY_MS));
  }

  /** Null for a frame that is skipped, to catch up after a stall. Slots never overlap. */
  place(frame: { burst: number; sequence: number }, nowMs: number): Slot | null {
    const burst = this.follow(frame, nowMs);
    const spokenMs = burst.sequence * VOICE_FRAME_MS;
    this.noteTransit(burst, nowMs - spokenMs);

    let startMs = Math.max(spokenMs + burst.offsetMs, this.endMs);
    if (startMs < nowMs + LEAD_MS) startMs = nowMs + LEAD_MS + SAFETY_MS;
    if (startMs > nowMs + this.delayMs + SLACK_MS) {
      burst.offsetMs = this.endMs - spokenMs - VOICE_FRAME_MS;
      this.hasSkipped = true;
      return null;
    }
    const isSeamless = !this.hasSkipped && startMs - this.endMs < 0.001;
    burst.offsetMs = startMs - spokenMs;
    this.endMs = startMs + VOICE_FRAME_MS;
    this.hasSkipped = false;
    return { startMs, isSeamless };
  }

  private follow({ burst: id, sequence }: { burst: number; sequence: number }, nowMs: number): Burst {
    if (this.burst?.id === id) {
      this.burst.sequence += (sequence - (this.burst.sequence % SEQUENCES) + SEQUENCES) % SEQUENCES;
    } else {
      const transitMs = nowMs - sequence * VOICE_FRAME_MS;
      this.burst = { id, sequence, bestTransitMs: transitMs, offsetMs: transitMs + this.delayMs };
    }
    return this.burst;
  }

  private noteTransit(burst: Burst, transitMs: number): void {
    // The best is forgotten too, so that a route that has become slower is not taken for jitter.
    burst.bestTransitMs = Math.min(burst.bestTransitMs + FORGET_MS_A_FRAME, transitMs);
    const latenessMs = Math.min(MAX_DELAY_MS, transitMs - burst.bestTransitMs);
    this.latenessMs = Math.max(latenessMs, this.latenessMs - FORGET_MS_A_FRAME);
  }
}
