import type { Cancel } from '../../clock.ts';
import type { RoomBase } from '../../lobby/room-type.ts';
import type { Guest } from './parlour.ts';

/** Shows out whoever keeps a table waiting. Each has the whole time, from when the table began to wait for them. */
export class Idlers {
  private readonly timers = new Map<Guest, Cancel>();
  private readonly base: RoomBase;
  private readonly limitMs: number;

  constructor(base: RoomBase, limitMs: number) {
    this.base = base;
    this.limitMs = limitMs;
  }

  watch(awaited: readonly Guest[]): void {
    for (const [guest, cancel] of this.timers) {
      if (awaited.includes(guest)) continue;
      cancel();
      this.timers.delete(guest);
    }
    if (this.limitMs === 0) return;
    for (const guest of awaited) {
      if (!this.timers.has(guest)) this.timers.set(guest, this.startTimer(guest));
    }
  }

  private startTimer(guest: Guest): Cancel {
    const { base, limitMs } = this;
    const message = `You lost your seat: the others waited ${Math.round(limitMs / 1000)} s for you to be ready.`;
    return base.clock.after(limitMs, () => base.guard(() => guest.kick(message)));
  }
}
