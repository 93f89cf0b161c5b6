/** Keys, and a stick that appears under a finger or the mouse. */
import type { Input } from '../game.ts';
import { length, scale, subtract, type Vector } from '../vector.ts';
import { element } from './page.ts';

const STICK_RADIUS_PX = 44;

const keys = new Set<string>();
let stick: { pointerId: number; origin: Vector; tilt: Vector } | null = null;
let wantsDash = false;

/** Called once for each step, which may be never in a frame. So a press waits here until it is read. */
export function readControls(): Input {
  const held = (...codes: string[]) => Number(codes.some((code) => keys.has(code)));
  const right = held('KeyD', 'ArrowRight') - held('KeyA', 'ArrowLeft');
  const up = held('KeyW', 'ArrowUp') - held('KeyS', 'ArrowDown');
  const dash = wantsDash;
  wantsDash = false;
  return { steer: stick ? [stick.tilt[0], -stick.tilt[1]] : [right, up], dash };
}

addEventListener('keydown', ({ code, repeat }) => {
  keys.add(code);
  if (code === 'Space' && !repeat) wantsDash = true;
});
addEventListener('keyup', ({ code }) => keys.delete(code));
addEventListener('blur', () => keys.clear());

// A second finger gets pointer events, but no click.
element('dash').addEventListener('pointerdown', () => {
  wantsDash = true;
});
element('scene').addEventListener('pointerdown', ({ pointerId, x, y }) => {
  if (stick) return;
  stick = { pointerId, origin: [x, y], tilt: [0, 0] };
  element('stick').style.cssText = `display: block; left: ${x}px; top: ${y}px`;
});
addEventListener('pointermove', ({ pointerId, x, y }) => {
  if (stick?.pointerId !== pointerId) return;
  const offset = subtract([x, y], stick.origin);
  stick.tilt = scale(offset, 1 / Math.max(STICK_RADIUS_PX, length(offset)));
  element('stick').style.setProperty('--tilt', stick.tilt.map((part) => `${part * STICK_RADIUS_PX}px`).join(' '));
});
addEventListener('pointerup', release);
addEventListener('pointercancel', release);

function release({ pointerId }: PointerEvent): void {
  if (stick?.pointerId !== pointerId) return;
  stick = null;
  element('stick').style.display = 'none';
}
