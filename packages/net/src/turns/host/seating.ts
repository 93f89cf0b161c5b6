import type { Vacancy } from '../../lobby/room-type.ts';
import type { Guest } from './parlour.ts';
import type { TurnSettings } from './settings.ts';

/** Who sits where. Those who were dealt into a game keep their numbers until the next, even if they leave. */
export class Seating {
  seats: Guest[] = [];
  /** In order of arrival. */
  readonly spectators = new Set<Guest>();
  private dealtIn = 0;
  private isLocked = false;
  private readonly settings: TurnSettings;

  constructor(settings: TurnSettings) {
    this.settings = settings;
  }

  get canStart(): boolean {
    const { present } = this;
    if (this.isLocked || present.length < this.settings.minSeats) return false;
    return present.every((guest) => guest.isReady && guest.status === 'online');
  }

  /** Those who are not ready, while someone is and there are enough to play. */
  get awaited(): Guest[] {
    const { present } = this;
    const isWaiting = present.length >= this.settings.minSeats && present.some((guest) => guest.isReady);
    return isWaiting ? present.filter((guest) => !guest.isReady) : [];
  }

  private get present(): Guest[] {
    return this.seats.filter((guest) => !guest.hasLeft);
  }

  private get hasFreeSeat(): boolean {
    return !this.isLocked && this.present.length < this.settings.maxSeats;
  }

  vacancy(wantsSeat: boolean): Vacancy {
    if (wantsSeat && this.hasFreeSeat) return 'wanted';
    if (this.spectators.size >= this.settings.maxSpectators) return 'none';
    return wantsSeat ? 'lesser' : 'wanted';
  }

  add(guest: Guest): void {
    this.spectators.add(guest);
    this.fill();
  }

  remove(guest: Guest): void {
    guest.hasLeft = true;
    guest.isReady = false;
    this.spectators.delete(guest);
    this.arrange(this.seats.filter((other, seat) => other !== guest || seat < this.dealtIn));
    this.fill();
  }

  /** Closes the gaps, and seats nobody else until `unlock`. */
  lock(): void {
    this.arrange(this.present);
    for (const guest of this.seats) guest.isReady = false;
    this.dealtIn = this.seats.length;
    this.isLocked = true;
  }

  unlock(): void {
    this.isLocked = false;
    this.fill();
  }

  private fill(): void {
    for (const guest of this.spectators) {
      if (!this.hasFreeSeat) return;
      if (!guest.wantsSeat) continue;
      this.spectators.delete(guest);
      this.arrange([...this.seats, guest]);
    }
  }

  private arrange(seats: Guest[]): void {
    this.seats = seats;
    for (const [seat, guest] of seats.entries()) guest.seat = seat;
  }
}
