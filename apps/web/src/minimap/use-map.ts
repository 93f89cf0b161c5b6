import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Atlas } from './atlas.ts';
import { MapPainter } from './map-painter.ts';

/** Maps have a timer of their own, and cost the frame loop nothing. */
const TICK_MS = 100;

/** Calls `onTick` ten times a second, while the page is visible, to draw on the canvas that gets the returned ref. */
export function useMap(atlas: Atlas, shape: 'round' | 'square', onTick: (painter: MapPainter) => void) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(onTick);
  latest.current = onTick;
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const painter = new MapPainter(context, atlas, shape);
    const timer = setInterval(() => {
      if (!document.hidden) latest.current(painter);
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [atlas, shape]);
  return canvas;
}
