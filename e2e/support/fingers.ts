import { setTimeout } from 'node:timers/promises';
import type { CDPSession } from '@playwright/test';

export interface Point {
  x: number;
  y: number;
}

const EVENT_GAP_MS = 16;
const GESTURE_GAP_MS = 400;
const DRAG_STEPS = 4;
const SCROLL_STEPS = 10;
const FLICK_HEAD_START_MS = 1000;

/**
 * Real touches, sent through the browser's own input pipeline. Each event carries its time, so a tap is
 * still a tap when the machine is slow to deliver it.
 */
export class Fingers {
  private readonly session: CDPSession;
  private readonly down = new Map<number, Point>();
  private timeMs = 0;

  constructor(session: CDPSession) {
    this.session = session;
  }

  async press(point: Point, id = 0): Promise<void> {
    this.timeMs = Math.max(Date.now(), this.timeMs + GESTURE_GAP_MS);
    await this.land(point, id);
  }

  async moveBy(dx: number, dy: number, id = 0): Promise<void> {
    const from = this.down.get(id) as Point;
    for (let step = 1; step <= DRAG_STEPS; step++) {
      await this.moveTo({ x: from.x + (dx * step) / DRAG_STEPS, y: from.y + (dy * step) / DRAG_STEPS }, id);
    }
  }

  async moveTo(point: Point, id = 0): Promise<void> {
    this.down.set(id, point);
    await this.send('touchMove', [...this.down.keys()]);
  }

  async lift(id = 0): Promise<void> {
    await this.send('touchEnd', [id]);
    this.down.delete(id);
  }

  /** The system takes every finger away, as for an incoming call. */
  async cancel(): Promise<void> {
    await this.send('touchCancel', []);
    this.down.clear();
  }

  async tap(point: Point, id = 0): Promise<void> {
    await this.press(point, id);
    await this.lift(id);
  }

  async doubleTap(point: Point): Promise<void> {
    await this.tap(point);
    await this.land(point, 0);
    await this.lift();
  }

  async drag(from: Point, dx: number, dy: number, id = 0): Promise<void> {
    await this.press(from, id);
    await this.moveBy(dx, dy, id);
    await this.lift(id);
  }

  /**
   * A drag that the browser itself answers by scrolling. It compares an event's time with its frame's, and drops movement
   * that is dated ahead, so these carry the time at which they arrive.
   */
  async scroll(from: Point, dx: number, dy: number): Promise<void> {
    await setTimeout(Math.max(0, this.timeMs - Date.now()));
    await this.session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    for (let step = 1; step <= SCROLL_STEPS; step++) {
      await setTimeout(EVENT_GAP_MS);
      const point = { x: from.x + (dx * step) / SCROLL_STEPS, y: from.y + (dy * step) / SCROLL_STEPS };
      await this.session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    }
    await this.session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  /** Dated ahead, or frames drawn while a slow machine delivers it would see a finger that is being held. */
  async flick(from: Point, dy: number): Promise<void> {
    this.timeMs = Math.max(Date.now() + FLICK_HEAD_START_MS, this.timeMs + GESTURE_GAP_MS);
    await this.land(from, 0);
    await this.moveTo({ x: from.x, y: from.y + dy });
    await this.lift();
  }

  private async land(point: Point, id: number): Promise<void> {
    this.down.set(id, point);
    await this.send('touchStart', [...this.down.keys()]);
  }

  private async send(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', ids: number[]): Promise<void> {
    this.timeMs += EVENT_GAP_MS;
    const touchPoints = ids.map((id) => ({ id, ...(this.down.get(id) as Point) }));
    await this.session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: this.timeMs / 1000 });
  }
}
