import { useLayoutEffect, useRef } from 'preact/hooks';
import { lockPointer } from '../input/bind-mouse.ts';

/** Frees a locked mouse while the component is shown, and locks it again afterwards if `shouldRelock` agrees. */
export function useFreePointer(actions: { onLocked(): void; shouldRelock(): boolean }): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const holder = document.pointerLockElement;
    const onLockChange = () => {
      if (document.pointerLockElement) latest.current.onLocked();
    };
    if (holder) document.exitPointerLock();
    document.addEventListener('pointerlockchange', onLockChange);
    return () => {
      document.removeEventListener('pointerlockchange', onLockChange);
      if (holder && !document.pointerLockElement && latest.current.shouldRelock()) void lockPointer(holder);
    };
  }, []);
}
