/** Notices replicas that steering cannot bring home: in a heap, one can be wedged on the wrong side of another. */
import type { CorrectionOutcome } from '../../correction/syncable.ts';
import { distanceBetween, type Place, placeIn } from '../place.ts';

/** With the default tuning, a replica that is free to move is home by then. */
const WEDGED_AFTER_MS = 1500;
const SUSPECT_AFTER_MS = 250;
/** In a heap, the owner's body trembles too. */
const AT_REST_WITHIN_DEADZONES = 5;

export class WedgeWatch {
  /** How long it has been steered toward an owner's state that stays by `restPlace`. */
  private steeredMs = 0;
  private restPlace: Place | null = null;

  get isWedged(): boolean {
    return this.steeredMs >= WEDGED_AFTER_MS;
  }

  /** These snap together with one that is wedged. Alone, it could land inside one of them and be thrown out again. */
  get isSuspect(): boolean {
    return this.steeredMs >= SUSPECT_AFTER_MS;
  }

  note(outcome: CorrectionOutcome | null, state: unknown, dtMs: number, deadzone: number): void {
    const place = outcome === 'blend' ? placeIn(state) : null;
    if (distanceBetween(place, this.restPlace) <= deadzone * AT_REST_WITHIN_DEADZONES) {
      this.steeredMs += dtMs;
      return;
    }
    this.steeredMs = 0;
    this.restPlace = place;
  }

  reset(): void {
    this.steeredMs = 0;
    this.restPlace = null;
  }
}
