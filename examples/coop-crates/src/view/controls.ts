/** Keys, and a stick that appears wherever a finger or the mouse lands. */
import type { Stick } from '../play/layout.ts';
import { element } from './hud.ts';

const STICK_RADIUS_PX = 48;
const DEAD_ZONE = 0.15;

/** Gives a function that reads the stick. */
export function watchControls(canvas: HTMLCanvasElement, useCar: () => void): () => Stick {
  const held = new Set<string>();
  addEventListener('keydown', ({ code, repeat, ctrlKey, metaKey }) => {
    if (ctrlKey || metaKey) return;
    held.add(code);
    if (code === 'KeyE' && !repeat) useCar();
  });
  addEventListener('keyup', ({ code }) => held.delete(code));
  addEventListener('blur', () => held.clear());
  // While one finger holds the stick, a second makes no click.
  element('#car').addEventListener('pointerdown', useCar);

  const readDrag = watchDrag(canvas);
  const isHeld = (...codes: string[]) => Number(codes.some((code) => held.has(code)));
  return () => {
    const x = isHeld('KeyD', 'ArrowRight') - isHeld('KeyA', 'ArrowLeft');
    const z = isHeld('KeyS', 'ArrowDown') - isHeld('KeyW', 'ArrowUp');
    return readDrag() ?? limited(x, z);
  };
}

function watchDrag(canvas: HTMLCanvasElement): () => Stick | null {
  const ring = element('#stick');
  const knob = element('#stick i');
  let start: PointerEvent | null = null;
  let stick: Stick | null = null;

  function follow({ pointerId, x, y }: PointerEvent) {
    if (pointerId !== start?.pointerId) return;
    stick = limited((x - start.x) / STICK_RADIUS_PX, (y - start.y) / STICK_RADIUS_PX);
    knob.style.translate = `${stick[0] * STICK_RADIUS_PX}px ${stick[1] * STICK_RADIUS_PX}px`;
  }
  canvas.addEventListener('pointerdown', (event) => {
    if (start) return;
    start = event;
    canvas.setPointerCapture(event.pointerId);
    ring.hidden = false;
    Object.assign(ring.style, { left: `${event.x}px`, top: `${event.y}px` });
    follow(event);
  });
  canvas.addEventListener('pointermove', follow);
  for (const name of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(name, ({ pointerId }) => {
      if (pointerId !== start?.pointerId) return;
      start = null;
      stick = null;
      ring.hidden = true;
    });
  }
  return () => stick;
}

function limited(x: number, z: number): Stick {
  const length = Math.hypot(x, z);
  return length < DEAD_ZONE ? [0, 0] : [x / Math.max(1, length), z / Math.max(1, length)];
}
