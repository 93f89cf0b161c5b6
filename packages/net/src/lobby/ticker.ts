import { type Cancel, type Clock, NO_TIMER } from '../clock.ts';
import type { RoomBase } from './room-type.ts';

/** A host that is further behind than this gives up the lost time instead of racing through it. */
const MAX_CATCH_UP_MS = 250;

/** Calls a room's `tick`, under its guard, at a fixed interval. Each is timed from the start, so lateness does not add up. */
export class Ticker {
  private readonly room: RoomBase;
  private readonly clock: Clock;
  private readonly intervalMs: number;
  private readonly tick: () => void;
  private startMs: number;
  private ticks = 0;
  private cancel: Cancel = NO_TIMER;

  constructor(room: RoomBase, intervalMs: number, tick: () => void) {
    this.room = room;
    this.clock = room.clock;
    this.intervalMs = intervalMs;
    this.tick = tick;
    this.startMs = room.clock.now();
    this.schedule();
  }

  /** Now, on the scale where tick `n` is due at `n * intervalMs`. */
  get elapsedMs(): number {
    return this.clock.now() - this.startMs;
  }

  stop(): void {
    this.cancel();
  }

  /** One tick to a timer, even when catching up, so that waiting input is read between them. */
  private schedule(): void {
    const dueMs = (this.ticks + 1) * this.intervalMs;
    this.cancel = this.clock.after(dueMs - this.elapsedMs, () => {
      const lateMs = this.elapsedMs - dueMs;
      if (lateMs > MAX_CATCH_UP_MS) this.startMs += lateMs;
      this.ticks++;
      this.schedule();
      this.run(Math.max(0, lateMs));
    });
  }

  private run(lateMs: number): void {
    const { room, clock, intervalMs } = this;
    const startedAtMs = clock.now();
    room.guard(this.tick);
    room.monitor.ticked({ room: room.name, tookMs: clock.now() - startedAtMs, lateMs, intervalMs });
  }
}
