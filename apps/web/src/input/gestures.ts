/** Recognizes what one finger does. It knows nothing of what a gesture means, nor of the DOM or the clock. */
import type { TouchPoint } from './intent.ts';

const TAP_SLOP_PX = 12;
/** A tap or a flick is over within this time. A finger that stays longer is holding. */
const BRIEF_MS = 300;
const DOUBLE_TAP_GAP_MS = 300;
const SWIPE_MIN_PX = 40;

export type Gesture =
  | { kind: 'tap' | 'second-tap'; x: number; y: number }
  /** Sideways movement since the last `drag`, or since the touch began. */
  | { kind: 'drag'; rightPx: number }
  /** A swipe is told as soon as it is long enough. If the finger then lifts in time, it was a flick too. */
  | { kind: 'swipe' | 'flick'; direction: 'up' | 'down' };

/** How far a finger that is still down has come from where it landed. */
export interface Hold {
  rightPx: number;
  downPx: number;
  /** True once it has been down too long for a flick. */
  isSettled: boolean;
}

interface Stroke {
  start: TouchPoint;
  latest: TouchPoint;
  /** `moved` is too far for a tap, and not yet a drag or a swipe. */
  phase: 'resting' | 'moved' | 'dragging' | 'swiped';
  reportedX: number;
  isSettled: boolean;
}

export class GestureRecognizer {
  private stroke: Stroke | null = null;
  private lastTapEndMs = Number.NEGATIVE_INFINITY;

  /** The gestures that an event completes. Further fingers are ignored while the first is down. */
  read(event: 'down' | 'move' | 'up', point: TouchPoint): Gesture[] {
    if (event === 'down') {
      this.stroke ??= { start: point, latest: point, phase: 'resting', reportedX: point.x, isSettled: false };
    }
    const { stroke } = this;
    if (stroke?.start.id !== point.id) return [];
    this.advance(point.timeMs);
    const gestures = [follow(stroke, point), event === 'up' ? this.lift(stroke) : null];
    return gestures.filter((gesture) => gesture !== null);
  }

  /** A finger that is held still sends no events, so the time must be told as well. */
  advance(nowMs: number): void {
    if (this.stroke && nowMs - this.stroke.start.timeMs >= BRIEF_MS) this.stroke.isSettled = true;
  }

  /** Null with no finger down, and while the touch may yet prove to be a tap or a flick. */
  get hold(): Hold | null {
    if (!this.stroke) return null;
    const { start, latest, phase, isSettled } = this.stroke;
    if (!isSettled && phase !== 'dragging') return null;
    return { rightPx: latest.x - start.x, downPx: latest.y - start.y, isSettled };
  }

  /** Forgets the finger that is down. The next tap can still be a second one. */
  dropFinger(): void {
    this.stroke = null;
  }

  /** Forgets the finger and the last tap. */
  cancel(): void {
    this.dropFinger();
    this.lastTapEndMs = Number.NEGATIVE_INFINITY;
  }

  private lift(stroke: Stroke): Gesture | null {
    const { start, latest, phase } = stroke;
    const followsTap = start.timeMs - this.lastTapEndMs <= DOUBLE_TAP_GAP_MS;
    this.cancel();
    if (latest.timeMs - start.timeMs >= BRIEF_MS) return null;
    if (phase === 'swiped') return { kind: 'flick', direction: directionOf(stroke) };
    if (phase !== 'resting') return null;

    if (!followsTap) this.lastTapEndMs = latest.timeMs;
    return { kind: followsTap ? 'second-tap' : 'tap', x: latest.x, y: latest.y };
  }
}

function follow(stroke: Stroke, point: TouchPoint): Gesture | null {
  stroke.latest = point;
  if (stroke.phase === 'swiped') return null;
  if (stroke.phase !== 'dragging') stroke.phase = phaseOf(stroke);
  if (stroke.phase === 'swiped') return { kind: 'swipe', direction: directionOf(stroke) };
  if (stroke.phase !== 'dragging' || point.x === stroke.reportedX) return null;

  const rightPx = point.x - stroke.reportedX;
  stroke.reportedX = point.x;
  return { kind: 'drag', rightPx };
}

function phaseOf({ start, latest, phase }: Stroke): Stroke['phase'] {
  const across = Math.abs(latest.x - start.x);
  const along = Math.abs(latest.y - start.y);
  if (across >= TAP_SLOP_PX && across > along) return 'dragging';
  if (along > SWIPE_MIN_PX) return 'swiped';
  return Math.hypot(across, along) >= TAP_SLOP_PX ? 'moved' : phase;
}

function directionOf({ start, latest }: Stroke): 'up' | 'down' {
  return latest.y < start.y ? 'up' : 'down';
}
