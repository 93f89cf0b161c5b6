import { useLayoutEffect, useRef } from 'preact/hooks';
import { takesKeys } from '../input/bind-keyboard.ts';

/** Runs an action when its key, by `KeyboardEvent.code`, is pressed alone and outside any field or dialog. */
export function useHudKeys(actions: Record<string, () => void>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.defaultPrevented);
      if (isPlain && !takesKeys(event.target)) latest.current[event.code]?.();
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}
