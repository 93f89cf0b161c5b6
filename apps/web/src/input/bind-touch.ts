import { GestureRecognizer } from './gestures.ts';
import type { TouchPoint } from './intent.ts';
import type { PlayerInput } from './player-input.ts';

const LOOK_TURN_RAD_PER_PX = 0.008;
const LOOK_TILT_RAD_PER_PX = 0.005;

export type TouchListener = (event: 'down' | 'move' | 'up', point: TouchPoint) => void;

/** Each event's own time is used, so that a slow frame cannot turn a tap into a hold. */
export function listenToTouches(element: HTMLElement, signal: AbortSignal, listener: TouchListener): void {
  for (const type of ['down', 'move', 'up'] as const) {
    const onEvent = ({ pointerType, pointerId, clientX, clientY, timeStamp }: PointerEvent) => {
      if (pointerType !== 'mouse') listener(type, { id: pointerId, x: clientX, y: clientY, timeMs: timeStamp });
    };
    element.addEventListener(`pointer${type}`, onEvent, { signal });
  }
}

/** One finger on the game's surface does everything. */
export function bindGestures(input: PlayerInput, surface: HTMLElement, signal: AbortSignal): void {
  listenToTouches(surface, signal, (event, point) => input.touch(event, point));
}

/** Beside the stick, the latest finger on the game's surface looks round. */
export function bindTouchLook(input: PlayerInput, surface: HTMLElement, signal: AbortSignal): void {
  let last: TouchPoint | null = null;
  listenToTouches(surface, signal, (event, point) => {
    if (event === 'down') last = point;
    if (last?.id !== point.id) return;
    input.look.turn((point.x - last.x) * LOOK_TURN_RAD_PER_PX, (point.y - last.y) * LOOK_TILT_RAD_PER_PX);
    last = event === 'up' ? null : point;
  });
  bindBoardingTaps(input, surface, signal);
}

export function bindStick(input: PlayerInput, zone: HTMLElement, signal: AbortSignal): void {
  listenToTouches(zone, signal, (event, point) => {
    if (event === 'up') input.stick.up(point.id);
    else input.stick[event](point);
  });
  bindBoardingTaps(input, zone, signal);
}

/** With the stick a tap does not walk, but it still boards. */
function bindBoardingTaps(input: PlayerInput, element: HTMLElement, signal: AbortSignal): void {
  const gestures = new GestureRecognizer();
  element.addEventListener('pointercancel', () => gestures.cancel(), { signal });
  listenToTouches(element, signal, (event, point) => {
    for (const gesture of gestures.read(event, point)) {
      if (gesture.kind === 'tap') input.boarding.boardAt(gesture.x, gesture.y);
    }
  });
}
