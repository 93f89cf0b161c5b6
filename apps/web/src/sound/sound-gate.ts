/** Loads the game's sounds after the first gesture, and only if they would be heard. */
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Settings } from '../page/settings.ts';
import { audioContext } from './audio-context.ts';
import type { Soundscape } from './soundscape.ts';

/** Each of these is a gesture on every device. A finger's `pointerdown` is none. */
const GESTURES = ['pointerup', 'touchend', 'keydown'];

export class SoundGate {
  /** Null until it has loaded, and while it is muted or the page is hidden. */
  sound: Soundscape | null = null;
  private readonly loaded = signal<Soundscape | null>(null);
  private readonly muted: ReadonlySignal<ReadonlySet<string>>;
  private isLoading = false;

  constructor(settings: Settings, muted: ReadonlySignal<ReadonlySet<string>>) {
    this.muted = muted;
    const isHidden = signal(document.hidden);
    const gestures = signal(0);
    const volume = computed(() => (settings.isMuted.value || isHidden.value ? 0 : settings.volume.value));
    document.addEventListener('visibilitychange', () => {
      isHidden.value = document.hidden;
    });
    for (const gesture of GESTURES) {
      window.addEventListener(gesture, () => gestures.value++, { capture: true, passive: true });
    }
    // This runs inside the gesture, where a phone lets a context start. A load that failed is tried at the next one.
    effect(() => {
      if (gestures.value > 0 && volume.value > 0 && !this.loaded.value) void this.load();
    });
    effect(() => {
      this.loaded.value?.setVolume(volume.value);
      this.sound = volume.value > 0 ? this.loaded.value : null;
    });
  }

  private async load(): Promise<void> {
    const context = this.isLoading ? null : audioContext();
    if (!context) return;
    this.isLoading = true;
    this.loaded.value = await import('./soundscape.ts')
      .then(({ openSoundscape }) => openSoundscape(context, this.muted))
      .catch(() => null);
    this.isLoading = false;
  }
}
