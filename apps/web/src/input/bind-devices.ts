/** Connects the browser's devices to a `PlayerInput`. */
import { bindKeyboard, takesKeys } from './bind-keyboard.ts';
import { bindMouse } from './bind-mouse.ts';
import { bindGestures, bindTouchLook } from './bind-touch.ts';
import type { PadState } from './gamepad.ts';
import type { TouchStyle } from './intent.ts';
import type { PlayerInput } from './player-input.ts';

/** Listens until the returned function is called, which also releases everything held. */
export function bindDevices(input: PlayerInput, surface: HTMLElement, touchStyle: TouchStyle): () => void {
  const binding = new AbortController();
  const { signal } = binding;
  bindKeyboard(input, signal);
  bindMouse(input, surface, signal);
  if (touchStyle === 'finger') bindGestures(input, surface, signal);
  else bindTouchLook(input, surface, signal);
  releaseOnInterruption(input, signal);
  return () => {
    binding.abort();
    input.release();
  };
}

function releaseOnInterruption(input: PlayerInput, signal: AbortSignal): void {
  const release = () => input.release();
  const onFocus = (event: FocusEvent) => {
    if (takesKeys(event.target)) release();
  };
  window.addEventListener('blur', release, { signal });
  window.addEventListener('pointercancel', release, { signal });
  document.addEventListener('visibilitychange', release, { signal });
  document.addEventListener('focusin', onFocus, { signal });
}

/** For the page's whole life: notes when the screen is touched, and keeps the browser's own gestures off the game. */
export function claimSurface(input: PlayerInput, surface: HTMLElement): void {
  const onPointerDown = (event: PointerEvent) => {
    if (event.pointerType !== 'mouse') input.use('touch');
  };
  const prevent = (event: Event) => event.preventDefault();
  window.addEventListener('pointerdown', onPointerDown, { capture: true });
  surface.addEventListener('contextmenu', prevent);
  // Safari zooms and magnifies on a double tap despite `touch-action: none`.
  surface.addEventListener('touchstart', prevent, { passive: false });
}

/** The pad used most recently, while the game has the focus. Some browsers have none on insecure pages. */
export function currentPad(): PadState | null {
  if (!document.hasFocus() || takesKeys(document.activeElement)) return null;
  let latest: Gamepad | null = null;
  try {
    for (const pad of navigator.getGamepads()) {
      if (pad?.mapping === 'standard' && (!latest || pad.timestamp > latest.timestamp)) latest = pad;
    }
  } catch {
    return null;
  }
  return latest;
}
