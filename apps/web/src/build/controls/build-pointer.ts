import { signal } from '@preact/signals';
import { Vector3 } from 'three';
import type { Editor } from '../editor.ts';
import { mapVector, moved } from '../logic/transform.ts';
import type { Placer } from '../placer.ts';
import type { BuildCamera } from '../stage/build-camera.ts';
import { type Gizmo, MIDDLE_HANDLE } from '../stage/gizmo.ts';
import type { Point, Surfaces } from '../stage/surfaces.ts';

/** A press that moves less than this is a click or a tap. */
const SLOP_PX = { mouse: 5, touch: 12 };

interface Drag {
  move(point: Point): void;
  finish(point: Point): void;
}

interface Press {
  pointerId: number;
  from: Point;
  hasMoved: boolean;
  /** Null while the camera has it. */
  drag: Drag | null;
}

interface PointerParts {
  editor: Editor;
  placer: Placer;
  camera: BuildCamera;
  gizmo: Gizmo;
  surfaces: Surfaces;
}

/** Decides what the mouse or a finger does on the world: place, select, drag, or leave it to the camera. */
export class BuildPointer {
  /** The corners of the box that is being drawn to select. */
  readonly box = signal<[Point, Point] | null>(null);
  private readonly parts: PointerParts;
  private press: Press | null = null;

  constructor(parts: PointerParts) {
    this.parts = parts;
  }

  get isDragging(): boolean {
    return Boolean(this.press?.drag);
  }

  bind(surface: HTMLElement, signal: AbortSignal): void {
    // Ahead of the camera's listeners, so that it can be held still first.
    const options = { signal, capture: true };
    const onLeave = () => {
      this.parts.placer.aim = null;
    };
    surface.addEventListener('pointerdown', (event) => this.onDown(event), options);
    surface.addEventListener('pointermove', (event) => this.onMove(event), options);
    surface.addEventListener('pointerup', (event) => this.onUp(event), options);
    surface.addEventListener('pointercancel', () => this.cancel(), options);
    surface.addEventListener('pointerleave', onLeave, options);
    window.addEventListener('blur', () => this.cancel(), { signal });
  }

  /** Drops the press, and changes nothing. True if it was a drag. */
  cancel(): boolean {
    const wasDragging = this.isDragging;
    if (wasDragging) this.parts.editor.cancelDrag();
    this.press = null;
    this.box.value = null;
    this.parts.gizmo.release();
    this.parts.camera.hold(false);
    return wasDragging;
  }

  private onDown(event: PointerEvent): void {
    // A touch on the canvas moves no focus by itself, and a typed number must go to the old selection.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    // A second finger makes it a pinch.
    this.cancel();
    if (!event.isPrimary || event.button !== 0) return;
    this.parts.editor.finishDrag();
    const from = pointOf(event);
    const drag = this.dragFrom(from, event);
    this.press = { pointerId: event.pointerId, from, hasMoved: false, drag };
    this.parts.camera.hold(drag !== null);
  }

  private onMove(event: PointerEvent): void {
    const { press } = this;
    const point = pointOf(event);
    const isMouse = event.pointerType === 'mouse';
    if (isMouse) this.parts.placer.aim = point;
    if (!press && isMouse && event.buttons === 0) this.parts.gizmo.hover(point);
    if (press?.pointerId !== event.pointerId) return;
    const slopPx = isMouse ? SLOP_PX.mouse : SLOP_PX.touch;
    press.hasMoved ||= Math.hypot(point.x - press.from.x, point.y - press.from.y) > slopPx;
    if (press.hasMoved) press.drag?.move(point);
  }

  private onUp(event: PointerEvent): void {
    const { press } = this;
    if (press?.pointerId !== event.pointerId) return;
    if (press.hasMoved) press.drag?.finish(pointOf(event));
    else this.click(press.from, event);
    this.cancel();
  }

  private click(point: Point, event: PointerEvent): void {
    const { editor, placer, surfaces } = this.parts;
    if (placer.asset.peek()) {
      placer.placeAt(point);
      return;
    }
    const id = surfaces.idAt(point);
    const adds = event.shiftKey || event.ctrlKey || event.metaKey || editor.selectsMany.peek();
    if (!adds) editor.select(id ? [id] : []);
    else if (id) editor.toggle(id);
  }

  private dragFrom(from: Point, event: PointerEvent): Drag | null {
    const { editor, placer, gizmo, surfaces } = this.parts;
    if (placer.asset.peek()) return null;
    if (event.shiftKey) return this.boxDrag(from);
    const handle = gizmo.hover(from);
    const slides = handle === MIDDLE_HANDLE && editor.tool.peek() === 'translate';
    if (handle && !slides) return this.handleDrag(from);
    const id = surfaces.idAt(from);
    if (slides || editor.selected.peek().some((object) => object.id === id)) return this.surfaceDrag(from);
    return editor.selectsMany.peek() ? this.boxDrag(from) : null;
  }

  private handleDrag(from: Point): Drag {
    const { editor, gizmo } = this.parts;
    gizmo.grab(from);
    return { move: (point) => editor.dragTo(gizmo.changeAt(point)), finish: () => editor.finishDrag() };
  }

  /** The lowest object slides over whatever is behind it, and the others keep their places around it. */
  private surfaceDrag(from: Point): Drag | null {
    const { editor, surfaces } = this.parts;
    const selected = editor.selected.peek();
    const [lead] = selected.toSorted((first, second) => first.position[1] - second.position[1]);
    const origin = lead && surfaces.screenOf(new Vector3(...lead.position));
    if (!lead || !origin) return null;
    const except = new Set(selected.map(({ id }) => id));
    const move = ({ x, y }: Point) => {
      const place = surfaces.restingPlace({ x: origin.x + x - from.x, y: origin.y + y - from.y }, lead, except);
      if (!place) return;
      const by = mapVector(place, (value, axis) => value - lead.position[axis]);
      editor.dragTo((objects) => moved(objects, by));
    };
    return { move, finish: () => editor.finishDrag() };
  }

  private boxDrag(from: Point): Drag {
    const { editor, surfaces } = this.parts;
    return {
      move: (point) => {
        this.box.value = [from, point];
      },
      finish: (point) => editor.selectAlso(surfaces.idsWithin(from, point)),
    };
  }
}

function pointOf({ clientX, clientY }: PointerEvent): Point {
  return { x: clientX, y: clientY };
}
