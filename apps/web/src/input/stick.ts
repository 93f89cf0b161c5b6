import { signal } from '@preact/signals';
import { COASTING, type Driving } from './driving.ts';
import { type Heading, STILL, type TouchPoint } from './intent.ts';

/** How far the knob travels. Pushed to its rim, the stick runs. */
const REACH_PX = 56;
const DEAD_ZONE_PX = 8;
const FULL_WALK_PX = 32;
/** In a vehicle the knob must go this far up or down, so that steering alone does nothing else. */
const PUSH_PX = 22;

/** Where the stick is drawn: its centre on the screen, and the knob's offset from there. */
export interface Grip {
  id: number;
  x: number;
  y: number;
  knobX: number;
  knobY: number;
  atRim: boolean;
}

/** The on-screen stick. It centres itself under the thumb that takes it. */
export class Stick {
  readonly grip = signal<Grip | null>(null);

  down({ id, x, y }: TouchPoint): void {
    this.grip.value ??= { id, x, y, knobX: 0, knobY: 0, atRim: false };
  }

  move({ id, x, y }: TouchPoint): void {
    const grip = this.grip.value;
    if (grip?.id !== id) return;
    const distance = Math.hypot(x - grip.x, y - grip.y);
    const scale = REACH_PX / Math.max(REACH_PX, distance);
    this.grip.value = {
      ...grip,
      knobX: (x - grip.x) * scale,
      knobY: (y - grip.y) * scale,
      atRim: distance >= REACH_PX,
    };
  }

  up(id: number): void {
    if (this.grip.value?.id === id) this.release();
  }

  release(): void {
    this.grip.value = null;
  }

  get heading(): Heading {
    const grip = this.grip.value;
    if (!grip) return STILL;
    const distance = Math.hypot(grip.knobX, grip.knobY);
    if (distance < DEAD_ZONE_PX) return STILL;
    const length = Math.max(distance, FULL_WALK_PX);
    return { forward: -grip.knobY / length, right: grip.knobX / length, run: grip.atRim };
  }

  /** Sideways steers. Pushed up, a car drives and a plane dives; pulled down, a car brakes and a plane climbs. */
  driving(kind: 'car' | 'plane'): Driving {
    const grip = this.grip.value;
    if (!grip) return COASTING;
    const steer = Math.abs(grip.knobX) < DEAD_ZONE_PX ? 0 : grip.knobX / REACH_PX;
    const pull = Math.abs(grip.knobY) < PUSH_PX ? 0 : Math.sign(grip.knobY);
    return kind === 'car' ? { ...COASTING, steer, throttle: -pull } : { ...COASTING, steer, climb: pull };
  }
}
