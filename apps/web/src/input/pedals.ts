import { signal } from '@preact/signals';
import { COASTING, type Driving } from './driving.ts';

export type Pedal = 'brake' | 'boost' | 'handbrake';

/** A vehicle's touch controls: a throttle that stays as it was set, and buttons that act while they are held. */
export class Pedals {
  readonly isThrottleOn = signal(false);
  readonly held = signal<readonly Pedal[]>([]);

  toggleThrottle(): void {
    this.isThrottleOn.value = !this.isThrottleOn.value;
  }

  /** Braking also shuts the throttle, so that a vehicle which has been stopped stays stopped. */
  down(pedal: Pedal): void {
    if (pedal === 'brake') this.isThrottleOn.value = false;
    if (!this.held.value.includes(pedal)) this.held.value = [...this.held.value, pedal];
  }

  up(pedal: Pedal): void {
    if (this.held.value.includes(pedal)) this.held.value = this.held.value.filter((other) => other !== pedal);
  }

  release(): void {
    this.isThrottleOn.value = false;
    if (this.held.peek().length > 0) this.held.value = [];
  }

  /** The boost drives by itself, whether or not the throttle is on. */
  get driving(): Driving {
    const held = this.held.value;
    const boost = held.includes('boost');
    const throttle = held.includes('brake') ? -1 : Number(this.isThrottleOn.value || boost);
    return { ...COASTING, throttle, boost, handbrake: held.includes('handbrake') };
  }
}
