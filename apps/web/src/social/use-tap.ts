import { useRef } from 'preact/hooks';

const TAP_SLOP_PX = 12;

/**
 * Handlers for a button that any finger can tap. The first finger, the mouse and keys click, and the browser tells
 * that from a scroll. A finger that comes down beside another gets no click, so its own events are read.
 */
export function useTap(onTap: () => void) {
  const landed = useRef<{ x: number; y: number } | null>(null);
  const isLaterFinger = useRef(false);
  return {
    onPointerDown(event: PointerEvent) {
      isLaterFinger.current = !event.isPrimary;
      landed.current = { x: event.clientX, y: event.clientY };
    },
    onPointerMove({ clientX, clientY }: PointerEvent) {
      const from = landed.current;
      if (from && Math.hypot(clientX - from.x, clientY - from.y) >= TAP_SLOP_PX) landed.current = null;
    },
    onPointerUp(event: PointerEvent) {
      if (!event.isPrimary && landed.current) onTap();
      landed.current = null;
    },
    onClick(event: MouseEvent) {
      const isFromKey = event.detail === 0;
      if (isFromKey || !isLaterFinger.current) onTap();
    },
    // Taking the focus would let go of what the player holds, such as the throttle.
    onMouseDown: (event: MouseEvent) => event.preventDefault(),
  };
}
