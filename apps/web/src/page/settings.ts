import { computed, type Signal, signal } from '@preact/signals';
import { QUALITY_NAMES, type QualityName } from '../scene/quality.ts';
import { readStored, writeStored } from './storage.ts';

const DEFAULT_VOLUME = 0.7;

/** With `auto`, the page finds the best picture that this device draws smoothly. */
export type QualityChoice = QualityName | 'auto';

/** How this browser shows and sounds a world. Each is remembered. */
export class Settings {
  /** Of the game's own sounds, from 0 to 1. Voices have no part in it. */
  readonly volume = remembered('volume', (stored) =>
    typeof stored === 'number' && stored >= 0 && stored <= 1 ? stored : DEFAULT_VOLUME,
  );
  readonly isMuted = remembered('muted', (stored) => stored === true);
  readonly quality = remembered<QualityChoice>(
    'quality',
    (stored) => QUALITY_NAMES.find((name) => name === stored) ?? 'auto',
  );
  /** Asks for less motion here, whatever the system says. */
  readonly wantsCalm = remembered('calm', (stored) => stored === true);
  readonly systemWantsCalm = matches('(prefers-reduced-motion: reduce)');
  readonly reducedMotion = computed(() => this.wantsCalm.value || this.systemWantsCalm.value);
}

function remembered<Value>(key: string, parse: (stored: unknown) => Value): Signal<Value> {
  const value = signal(parse(readJson(key)));
  value.subscribe((chosen) => writeStored('localStorage', key, JSON.stringify(chosen)));
  return value;
}

function readJson(key: string): unknown {
  try {
    return JSON.parse(readStored('localStorage', key) ?? 'null');
  } catch {
    return null;
  }
}

function matches(query: string): Signal<boolean> {
  const media = matchMedia(query);
  const value = signal(media.matches);
  media.addEventListener('change', () => {
    value.value = media.matches;
  });
  return value;
}
