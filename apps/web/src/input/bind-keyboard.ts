import { isGameKey } from './keys.ts';
import type { PlayerInput } from './player-input.ts';

/** Whether keys sent to this element are meant for it, not for the game. */
export function takesKeys(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('input, textarea, select, [contenteditable], dialog') !== null;
}

export function bindKeyboard(input: PlayerInput, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || takesKeys(event.target) || !isGameKey(event.code)) return;
    event.preventDefault();
    input.keyDown(event.code, event.repeat);
  };
  const onKeyUp = (event: KeyboardEvent) => {
    input.keyUp(event.code);
    // macOS reports no release for keys that go up while Command is down.
    if (event.key === 'Meta') input.release();
    // Space would otherwise also click whichever button has the focus.
    if (isGameKey(event.code) && !takesKeys(event.target)) event.preventDefault();
  };
  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', onKeyUp, { signal });
}
