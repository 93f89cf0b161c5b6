import { type Heading, STILL } from './intent.ts';

const WALKING: Readonly<Heading> = { forward: 1, right: 0, run: false };
const RUNNING: Readonly<Heading> = { forward: 1, right: 0, run: true };

/** The pace that taps have set: the walker keeps it with no finger down. */
export class TapWalk {
  heading = STILL;
  private beforeTap = STILL;

  tap(): void {
    this.beforeTap = this.heading;
    this.heading = this.heading === STILL ? WALKING : STILL;
  }

  /** The first tap has already acted, so running is toggled from the pace before it. */
  secondTap(): void {
    this.heading = this.beforeTap.run ? WALKING : RUNNING;
  }

  stop(): void {
    this.heading = STILL;
    this.beforeTap = STILL;
  }
}
