/** The one audio context that everything in the page plays through. */

/** Opus's own rate, so that frames of speech join without being resampled one by one. */
export const SAMPLE_RATE_HZ = 48_000;

/** What browsers accept as leave to make sound. On a touch screen that is the end of the touch. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown'];

let shared: AudioContext | null = null;

/** Made on first use, since a running context costs battery. Null in a browser without Web Audio. */
export function audioContext(): AudioContext | null {
  if (!shared && typeof AudioContext !== 'undefined') {
    shared = new AudioContext({ sampleRate: SAMPLE_RATE_HZ });
    keepRunning(shared);
  }
  return shared;
}

/** Resumes a context on the next tap or key whenever it is suspended, or interrupted as by a phone call. */
export function keepRunning(context: AudioContext, signal?: AbortSignal): void {
  const resume = () => {
    // A refusal only means waiting for the next gesture.
    if (context.state !== 'running' && context.state !== 'closed') context.resume().catch(() => {});
  };
  for (const gesture of GESTURES) window.addEventListener(gesture, resume, { capture: true, passive: true, signal });
  resume();
}
