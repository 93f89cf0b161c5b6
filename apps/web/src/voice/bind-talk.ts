import { takesKeys } from '../input/bind-keyboard.ts';
import type { Talk } from './talk.ts';

const TALK_KEY = 'KeyV';

/** Listens for the talk key, and for all that ends a hold, until the returned function is called. */
export function bindTalk(talk: Talk, press: () => void): () => void {
  const binding = new AbortController();
  // Captured, so that nothing on the page can keep a release from being seen.
  const options = { signal: binding.signal, capture: true };
  const onKeyDown = (event: KeyboardEvent) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (event.code !== TALK_KEY || isShortcut || takesKeys(event.target)) return;
    event.preventDefault();
    if (!event.repeat) press();
  };
  const onKeyUp = (event: KeyboardEvent) => {
    if (event.code === TALK_KEY) talk.release();
    // macOS reports no release for keys that go up while Command is down.
    else if (event.key === 'Meta') talk.cut();
  };
  window.addEventListener('keydown', onKeyDown, options);
  window.addEventListener('keyup', onKeyUp, options);
  window.addEventListener('blur', (event) => event.target === window && talk.cut(), options);
  window.addEventListener('pointercancel', () => talk.cut(), options);
  document.addEventListener('focusin', (event) => takesKeys(event.target) && talk.cut(), options);
  document.addEventListener('visibilitychange', () => document.hidden && talk.letGo(), options);
  return () => {
    binding.abort();
    talk.cut();
  };
}
