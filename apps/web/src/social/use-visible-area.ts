import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** A phone's keyboard covers the page without resizing it. This tells an element's styles what is left in view. */
export function useVisibleArea(element: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const area = window.visualViewport;
    if (!area) return;
    const tell = () => {
      element.current?.style.setProperty('--visible-top', `${area.offsetTop}px`);
      element.current?.style.setProperty('--visible-height', `${area.height}px`);
    };
    const binding = new AbortController();
    area.addEventListener('resize', tell, { signal: binding.signal });
    area.addEventListener('scroll', tell, { signal: binding.signal });
    tell();
    return () => binding.abort();
  }, [element]);
}
