import { computed, type Signal, signal } from '@preact/signals';
import { QUALITY_NAMES, type QualityName } from '../scene/quality.ts';
import { readStored, writeStored } from './storage.ts';

const DEFAULT_VOLUME = 0.7;
const MAX_LESSONS = 100;

/** As multiples of the usual speed. */
export const LOOK_SPEEDS = { min: 0.25, max: 2 };

/** With `auto`, the page finds the best picture that this device draws smoothly. */
export type QualityChoice = QualityName | 'auto';

/** How this browser shows and sounds a world. Each is remembered. */
export class Settings {
  /** Of the game's own sounds, from 0 to 1. Voices have no part in it. */
  readonly volume = remembered('volume', (stored) => numberWithin(stored, 0, 1) ?? DEFAULT_VOLUME);
  readonly isMuted = remembered('muted', (stored) => stored === true);
  readonly quality = remembered<QualityChoice>(
    'quality',
    (stored) => QUALITY_NAMES.find((name) => name === stored) ?? 'auto',
  );
  /** Asks for less motion here, whatever the system says. */
  readonly wantsCalm = remembered('calm', (stored) => stored === true);
  readonly systemWantsCalm = matches('(prefers-reduced-motion: reduce)');
  readonly reducedMotion = computed(() => this.wantsCalm.value || this.systemWantsCalm.value);
  readonly showsMinimap = remembered('minimap', (stored) => stored !== false);
  readonly lookSpeed = remembered(
    'look-speed',
    (stored) => numberWithin(stored, LOOK_SPEEDS.min, LOOK_SPEEDS.max) ?? 1,
  );
  readonly invertsLook = remembered('invert-look', (stored) => stored === true);
  readonly showsHints = remembered('hints', (stored) => stored !== false);
  /** The first-run hints that need not be shown again. */
  readonly lessonsDone = remembered<readonly string[]>('lessons', (stored) =>
    Array.isArray(stored) ? stored.filter((key) => typeof key === 'string').slice(-MAX_LESSONS) : [],
  );
}

function numberWithin(stored: unknown, min: number, max: number): number | null {
  return typeof stored === 'number' && stored >= min && stored <= max ? stored : null;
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
