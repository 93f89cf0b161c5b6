import type { TouchPoint } from './intent.ts';
import type { PlayerInput } from './player-input.ts';

const LOOK_TURN_RAD_PER_PX = 0.008;
const LOOK_TILT_RAD_PER_PX = 0.005;

/** The event's own time is used, so that a slow frame cannot turn a tap into a hold. */
export function touchPointOf(event: PointerEvent): TouchPoint {
  return { id: event.pointerId, x: event.clientX, y: event.clientY, timeMs: event.timeStamp };
}

type TouchHandlers = Record<'pointerdown' | 'pointermove' | 'pointerup', (point: TouchPoint) => void>;

function listen(surface: HTMLElement, signal: AbortSignal, handlers: TouchHandlers): void {
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
    const onEvent = (event: PointerEvent) => {
      if (event.pointerType !== 'mouse') handlers[type](touchPointOf(event));
    };
    surface.addEventListener(type, onEvent, { signal });
  }
}

/** One finger on the game's surface walks, turns and jumps. */
export function bindGestures(input: PlayerInput, surface: HTMLElement, signal: AbortSignal): void {
  listen(surface, signal, {
    pointerdown: (point) => input.gestures.down(point),
    pointermove: (point) => input.applyGesture(input.gestures.move(point)),
    pointerup: (point) => input.applyGesture(input.gestures.up(point)),
  });
}

/** Beside the stick, the latest finger on the game's surface looks round. */
export function bindTouchLook(input: PlayerInput, surface: HTMLElement, signal: AbortSignal): void {
  let last: TouchPoint | null = null;
  listen(surface, signal, {
    pointerdown: (point) => {
      last = point;
    },
    pointermove: (point) => {
      if (last?.id !== point.id) return;
      input.look.turn((point.x - last.x) * LOOK_TURN_RAD_PER_PX, (point.y - last.y) * LOOK_TILT_RAD_PER_PX);
      last = point;
    },
    pointerup: (point) => {
      if (last?.id === point.id) last = null;
    },
  });
}
