import type { Clock } from '../../clock.ts';
import { TokenBucket } from '../../session/token-bucket.ts';
import { ASKS_PER_SECOND, type Ask, MAX_REPORT_ITEMS } from '../control.ts';

const MAX_OPEN_ASKS = 1024;
const BURST_SECONDS = 2;
const ASK_HEAD_BYTES = 6;

type Answered = (isGranted: boolean) => void;

/** One connection's asks, paced to stay within the host's limit. The host answers them in order. */
export class AskQueue {
  private readonly unsent: Ask[] = [];
  private readonly open: Answered[] = [];
  private readonly clock: Clock;
  private readonly rate: TokenBucket;

  constructor(clock: Clock) {
    this.clock = clock;
    this.rate = new TokenBucket(ASKS_PER_SECOND, BURST_SECONDS, clock.now());
  }

  get isWaiting(): boolean {
    return this.unsent.length > 0;
  }

  add(ask: Ask, answered: Answered): boolean {
    if (this.open.length >= MAX_OPEN_ASKS) return false;
    this.unsent.push(ask);
    this.open.push(answered);
    return true;
  }

  take(maxBytes: number): Ask[] {
    const nowMs = this.clock.now();
    let count = 0;
    let bytes = 0;
    for (const { id, origin } of this.unsent) {
      if (bytes >= maxBytes || count === MAX_REPORT_ITEMS || !this.rate.take(0, nowMs)) break;
      this.rate.take(1, nowMs);
      bytes += ASK_HEAD_BYTES + id.length + (origin?.data.length ?? 0);
      count++;
    }
    return this.unsent.splice(0, count);
  }

  answer(isGranted: boolean): void {
    this.open.shift()?.(isGranted);
  }

  refuseAll(): void {
    for (const answered of this.open.splice(0)) answered(false);
  }
}
