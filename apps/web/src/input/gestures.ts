/** Recognizes what one finger does. It knows nothing of what a gesture means, nor of the DOM or the clock. */
import type { TouchPoint } from './intent.ts';

const TAP_SLOP_PX = 12;
const TAP_MAX_MS = 300;
const DOUBLE_TAP_GAP_MS = 300;
const SWIPE_MIN_PX = 40;

export type Gesture =
  | { kind: 'tap' | 'second-tap'; x: number; y: number }
  /** Sideways movement since the last `drag`, or since the touch began. */
  | { kind: 'drag'; rightPx: number }
  | { kind: 'swipe'; direction: 'up' | 'down' };

interface Stroke {
  start: TouchPoint;
  /** `moved` is too far for a tap, and not yet a drag or a swipe. */
  phase: 'resting' | 'moved' | 'dragging' | 'swiped';
  reportedX: number;
}

export class GestureRecognizer {
  private stroke: Stroke | null = null;
  private lastTapEndMs = Number.NEGATIVE_INFINITY;

  /** Further fingers are ignored while the first is down. */
  down(point: TouchPoint): void {
    this.stroke ??= { start: point, phase: 'resting', reportedX: point.x };
  }

  move(point: TouchPoint): Gesture | null {
    const stroke = this.stroke;
    if (stroke?.start.id !== point.id || stroke.phase === 'swiped') return null;
    if (stroke.phase !== 'dragging') stroke.phase = phaseAt(stroke, point);
    if (stroke.phase === 'swiped') return { kind: 'swipe', direction: point.y < stroke.start.y ? 'up' : 'down' };
    if (stroke.phase !== 'dragging' || point.x === stroke.reportedX) return null;

    const rightPx = point.x - stroke.reportedX;
    stroke.reportedX = point.x;
    return { kind: 'drag', rightPx };
  }

  up(point: TouchPoint): Gesture | null {
    const stroke = this.stroke;
    if (stroke?.start.id !== point.id) return null;
    const lastMove = this.move(point);
    const followsTap = stroke.start.timeMs - this.lastTapEndMs <= DOUBLE_TAP_GAP_MS;
    this.cancel();
    if (stroke.phase !== 'resting' || point.timeMs - stroke.start.timeMs >= TAP_MAX_MS) return lastMove;

    if (!followsTap) this.lastTapEndMs = point.timeMs;
    return { kind: followsTap ? 'second-tap' : 'tap', x: point.x, y: point.y };
  }

  /** Forgets the finger and the last tap. */
  cancel(): void {
    this.stroke = null;
    this.lastTapEndMs = Number.NEGATIVE_INFINITY;
  }
}

function phaseAt(stroke: Stroke, point: TouchPoint): Stroke['phase'] {
  const across = Math.abs(point.x - stroke.start.x);
  const along = Math.abs(point.y - stroke.start.y);
  if (across >= TAP_SLOP_PX && across > along) return 'dragging';
  if (along > SWIPE_MIN_PX) return 'swiped';
  return Math.hypot(across, along) >= TAP_SLOP_PX ? 'moved' : stroke.phase;
}
