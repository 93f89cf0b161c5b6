import { takesKeys } from '../input/bind-keyboard.ts';
import type { Composer } from './composer.ts';

/** Safari ends a composition before the key that ended it goes down, and marks that key with this code alone. */
const INPUT_METHOD_KEY_CODE = 229;

export function isForInputMethod(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
}

function opensChat(event: KeyboardEvent): boolean {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (isShortcut || event.repeat || takesKeys(event.target)) return false;
  if (event.code === 'KeyT') return true;
  const pressesControl = event.target instanceof Element && event.target.closest('button, a') !== null;
  return (event.code === 'Enter' || event.code === 'NumpadEnter') && !pressesControl;
}

/** Listens until the returned function is called. */
export function bindChatKeys(composer: Composer, actions: { open(): void; dismiss(): void }): () => void {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.code === 'Escape' && composer.isOpen.peek()) {
      // It would go on to open the game's menu.
      event.stopPropagation();
      if (!isForInputMethod(event)) actions.dismiss();
    } else if (opensChat(event)) {
      // It would be typed into the field that it opens.
      event.preventDefault();
      actions.open();
    }
  };
  window.addEventListener('keydown', onKeyDown, { capture: true });
  return () => window.removeEventListener('keydown', onKeyDown, { capture: true });
}
