/** A rate limit that allows a burst. */
export class TokenBucket {
  private tokens: number;
  private filledAtMs: number;
  private readonly perMs: number;
  private readonly capacity: number;

  constructor(perSecond: number, burstSeconds: number, nowMs: number) {
    this.perMs = perSecond / 1000;
    this.capacity = perSecond * burstSeconds;
    this.tokens = this.capacity;
    this.filledAtMs = nowMs;
  }

  /** False once more has been taken than the rate allows. */
  take(amount: number, nowMs: number): boolean {
    const earned = nowMs > this.filledAtMs ? (nowMs - this.filledAtMs) * this.perMs : 0;
    this.tokens = Math.min(this.capacity, this.tokens + earned) - amount;
    this.filledAtMs = nowMs;
    return this.tokens >= 0;
  }
}
