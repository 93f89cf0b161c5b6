import { signal } from '@preact/signals';

/** About a second’s worth. */
const BROKEN_AFTER_FAILURES = 60;
/** A failure that comes within this many frames of the last is taken for the same fault. */
const NEW_FAULT_AFTER_FRAMES = 600;

/** Lets the page outlive an exception in a frame, and tells when every frame fails. */
export class FrameGuard {
  readonly isBroken = signal(false);
  private failures = 0;
  private soundFrames = NEW_FAULT_AFTER_FRAMES;

  /** A fault is reported only the first time, or the console would fill the memory. */
  run(frame: () => void): void {
    try {
      frame();
      this.failures = 0;
      this.soundFrames++;
    } catch (error) {
      if (this.soundFrames >= NEW_FAULT_AFTER_FRAMES) reportError(error);
      this.failures++;
      this.soundFrames = 0;
    }
    this.isBroken.value = this.failures >= BROKEN_AFTER_FAILURES;
  }
}
