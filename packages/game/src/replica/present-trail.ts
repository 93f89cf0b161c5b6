import type { VehicleState } from '../movement/vehicle-state.ts';

/** Two seconds: the longest lead, and the longest silence after it. */
export const MAX_TRAIL_STEPS = 120;

/** One vehicle's state after each of a run of steps. */
export class Trail {
  first: number;
  private readonly states: VehicleState[];

  constructor(step: number, state: VehicleState) {
    this.first = step;
    this.states = [state];
  }

  get last(): number {
    return this.first + this.states.length - 1;
  }

  get newest(): VehicleState {
    return this.at(this.last);
  }

  /** Outside the run, its nearer end. */
  at(step: number): VehicleState {
    return this.states[Math.max(0, Math.min(this.last, step) - this.first)] as VehicleState;
  }

  /** Adds the state after the next step, and forgets the oldest if there are too many. */
  add(state: VehicleState): void {
    if (this.states.push(state) <= MAX_TRAIL_STEPS + 1) return;
    this.states.shift();
    this.first++;
  }

  /** Forgets what comes before `step`, which the run must hold. */
  startAt(step: number): void {
    this.states.splice(0, step - this.first);
    this.first = step;
  }

  holds(step: number): boolean {
    return step >= this.first && step <= this.last;
  }

  /** Forgets what follows `step`. False, with nothing changed, if the run does not hold that step. */
  rewindTo(step: number): boolean {
    if (!this.holds(step)) return false;
    this.states.length = step - this.first + 1;
    return true;
  }
}
