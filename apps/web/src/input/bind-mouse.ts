import type { PlayerInput } from './player-input.ts';

const DRAG_RAD_PER_PX = 0.005;
const LOCKED_RAD_PER_PX = 0.0026;
const CLICK_SLOP_PX = 5;
const ZOOM_PER_WHEEL_PX = 0.0012;
const WHEEL_LINE_PX = 33;

/** Dragging looks round; so does moving the mouse, once a click has locked the pointer. The wheel zooms. */
export function bindMouse(input: PlayerInput, surface: HTMLElement, signal: AbortSignal): void {
  let drag: { x: number; y: number; travelledPx: number } | null = null;
  const isLocked = () => document.pointerLockElement === surface;

  const onDown = (event: PointerEvent) => {
    if (event.pointerType !== 'mouse' || isLocked()) return;
    input.use('keyboard');
    drag = { x: event.clientX, y: event.clientY, travelledPx: 0 };
    surface.setPointerCapture(event.pointerId);
  };
  const onMove = (event: PointerEvent) => {
    if (event.pointerType !== 'mouse') return;
    if (isLocked()) {
      input.look.turn(event.movementX * LOCKED_RAD_PER_PX, event.movementY * LOCKED_RAD_PER_PX);
    } else if (drag && event.buttons !== 0) {
      const right = event.clientX - drag.x;
      const down = event.clientY - drag.y;
      input.look.turn(right * DRAG_RAD_PER_PX, down * DRAG_RAD_PER_PX);
      drag = { x: event.clientX, y: event.clientY, travelledPx: drag.travelledPx + Math.hypot(right, down) };
    }
  };
  const onUp = (event: PointerEvent) => {
    if (event.pointerType !== 'mouse') return;
    if (drag && drag.travelledPx < CLICK_SLOP_PX && event.button === 0) void lockPointer(surface);
    drag = null;
  };
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_LINE_PX;
    input.look.zoomBy(Math.exp(pixels * ZOOM_PER_WHEEL_PX));
  };

  surface.addEventListener('pointerdown', onDown, { signal });
  surface.addEventListener('pointermove', onMove, { signal });
  surface.addEventListener('pointerup', onUp, { signal });
  surface.addEventListener('wheel', onWheel, { signal, passive: false });
  signal.addEventListener('abort', () => {
    if (isLocked()) document.exitPointerLock();
  });
}

export async function lockPointer(surface: Element): Promise<void> {
  try {
    await surface.requestPointerLock();
  } catch {
    // Browsers refuse just after Escape, and in some frames. Dragging still looks round.
  }
}
