import { signal } from '@preact/signals';

/** About a second’s worth. */
const BROKEN_AFTER_FAILURES = 60;

/** Lets the page outlive an exception in a frame, and tells when every frame fails. */
export class FrameGuard {
  readonly isBroken = signal(false);
  private failures = 0;

  /** Of a run of failures only the first is reported, or the console would fill the memory. */
  run(frame: () => void): void {
    try {
      frame();
      this.failures = 0;
    } catch (error) {
      if (this.failures++ === 0) reportError(error);
    }
    this.isBroken.value = this.failures >= BROKEN_AFTER_FAILURES;
  }
}
