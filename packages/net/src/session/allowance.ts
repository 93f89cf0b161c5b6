import type { Clock } from '../clock.ts';
import { TokenBucket } from './token-bucket.ts';
import type { ClientLimits } from './welcome.ts';

/** The rest of the host's limits is left for input and heartbeats, and for messages that the network bunches up. */
const SHARE = 1 / 3;
const BURST_SECONDS = 3;

/** Paces a client's requests and chat, or its packets, so that a busy game is never closed for flooding. */
export class Allowance {
  readonly maxMessageBytes: number;
  private readonly clock: Clock;
  private readonly messages: TokenBucket;
  private readonly bytes: TokenBucket;

  constructor(limits: ClientLimits, clock: Clock) {
    this.maxMessageBytes = limits.maxMessageBytes;
    this.clock = clock;
    this.messages = new TokenBucket(limits.maxMessagesPerSecond * SHARE, BURST_SECONDS, clock.now());
    this.bytes = new TokenBucket(limits.maxBytesPerSecond * SHARE, BURST_SECONDS, clock.now());
  }

  /** True if a message may go now. One may overdraw the allowance, or the largest could never go. */
  spend(bytes: number): boolean {
    const nowMs = this.clock.now();
    if (!this.messages.take(0, nowMs) || !this.bytes.take(0, nowMs)) return false;
    this.messages.take(1, nowMs);
    this.bytes.take(bytes, nowMs);
    return true;
  }
}
