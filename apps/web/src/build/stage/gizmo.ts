import { defaultScale, type Vec3 } from '@wingyard/game';
import { Group, Object3D, type PerspectiveCamera, Vector3 } from 'three';
import { TransformControls } from 'three/addons/controls/TransformControls.js';
import type { Change, Editor } from '../editor.ts';
import { snapAngle, snapFactor, snapMove } from '../logic/snapping.ts';
import { type Axis, isPad, moved, orientationOf, pivotOf, resized, turned } from '../logic/transform.ts';
import { restyle } from './gizmo-style.ts';
import type { Point, Surfaces } from './surfaces.ts';

/** From the middle to a handle, whatever the screen's size. A handle then takes a finger 60 px wide. */
const ARM_PX = 80;
/** The share of the screen's height that an arm of TransformControls has at size 1. */
const ARM_SHARE = 0.119;
/** Within this the middle handle wins over an arm that points at the viewer. */
const MIDDLE_RADIUS_PX = 22;
const TURN_PER_PX = 0.01;
const PX_PER_DOUBLING = 110;
const COLOURS = ['#f0412a', '#0a8433', '#1f7cf0', '#ffc83d'] as const;
const AXIS_OF_HANDLE: Record<string, Axis> = { X: 0, Y: 1, Z: 2 };

/** The handle in the middle. */
export const MIDDLE_HANDLE = 'XYZ';

/** The handles on the selection. The pointer's events are passed in, since it has other work too. */
export class Gizmo {
  readonly root = new Group();
  private readonly pivot = new Object3D();
  private readonly controls: TransformControls;
  private readonly editor: Editor;
  private readonly surfaces: Surfaces;
  private grabbed = { at: { x: 0, y: 0 }, position: new Vector3(), radiansPerMetre: 0 };
  private heightPx = 1;

  constructor(editor: Editor, surfaces: Surfaces, camera: PerspectiveCamera) {
    this.editor = editor;
    this.surfaces = surfaces;
    this.controls = new TransformControls(camera);
    this.controls.setColors(...COLOURS);
    restyle(this.controls.getHelper());
    this.root.add(this.pivot, this.controls.getHelper());
  }

  /** Puts the handles on the selection. */
  update(heightPx: number): void {
    const { controls, pivot } = this;
    const selected = this.editor.selected.peek();
    const tool = this.editor.tool.peek();
    const [first] = selected;
    this.heightPx = heightPx;
    if (!first) return void controls.detach();
    pivot.position.set(...pivotOf(selected));
    pivot.scale.setScalar(1);
    if (tool === 'scale' && selected.length === 1) pivot.quaternion.copy(orientationOf(first));
    else pivot.quaternion.identity();
    if (controls.dragging) return;
    controls.attach(pivot);
    controls.mode = tool;
    controls.size = ARM_PX / (ARM_SHARE * heightPx);
    controls.showX = controls.showZ = !(tool === 'rotate' && selected.every(isPad));
    controls.showXZ = tool === 'translate';
  }

  /** Lights the handle under the point, and names it. */
  hover(point: Point): string | null {
    const { controls } = this;
    this.update(this.heightPx);
    this.root.updateMatrixWorld();
    if (!controls.object) return null;
    controls.pointerHover(this.pointer(point, -1));
    const middle = controls.mode === 'rotate' ? null : this.surfaces.screenOf(this.pivot.position);
    if (middle && Math.hypot(point.x - middle.x, point.y - middle.y) < MIDDLE_RADIUS_PX) controls.axis = MIDDLE_HANDLE;
    return controls.axis;
  }

  /** Takes hold of the handle that `hover` found. */
  grab(at: Point): void {
    const { controls, pivot } = this;
    controls.pointerDown(this.pointer(at, 0));
    const camera = controls.camera as PerspectiveCamera;
    const viewHeightM = 2 * pivot.position.distanceTo(camera.position) * Math.tan((camera.fov * Math.PI) / 360);
    this.grabbed = {
      at,
      position: pivot.position.clone(),
      radiansPerMetre: (TURN_PER_PX * this.heightPx) / viewHeightM,
    };
  }

  /** What dragging the held handle to this point does to the selection. */
  changeAt(point: Point): Change {
    const { controls, pivot, grabbed } = this;
    const snap = this.editor.snap.peek();
    const axis = AXIS_OF_HANDLE[controls.axis ?? ''] ?? null;
    controls.pointerMove(this.pointer(point, -1));
    if (controls.mode === 'translate') {
      const by = pivot.position.clone().sub(grabbed.position).toArray();
      return (objects) => moved(objects, snapMove(objects[0]?.position ?? by, by, snap));
    }
    if (controls.mode === 'rotate') {
      const angle = snapAngle(this.turnAbout(axis ?? 1), snap);
      return (objects) => turned(objects, axis ?? 1, angle);
    }
    // TransformControls divides by the distance from the middle, which makes the middle handle leap.
    const outwardPx = point.x - grabbed.at.x + grabbed.at.y - point.y;
    const factor = axis === null ? 2 ** (outwardPx / PX_PER_DOUBLING) : pivot.scale.getComponent(axis);
    return this.resizing(axis, factor);
  }

  release(): void {
    this.controls.pointerUp(null);
  }

  /** Where the handle of each axis is drawn: an arm's end, or for a ring its side nearest the camera. */
  handles(): Record<string, Point | null> {
    const { pivot, controls } = this;
    if (!controls.object) return {};
    const camera = controls.camera as PerspectiveCamera;
    const eye = camera.position.clone().sub(pivot.position);
    const armM = (2 * eye.length() * Math.tan((camera.fov * Math.PI) / 360) * ARM_PX) / this.heightPx;
    const drawnAt = (direction: Vec3) => {
      const axis = new Vector3(...direction).applyQuaternion(pivot.quaternion);
      const arm = controls.mode === 'rotate' ? eye.clone().projectOnPlane(axis) : axis;
      return this.surfaces.screenOf(arm.setLength(armM).add(pivot.position));
    };
    const middle = this.surfaces.screenOf(pivot.position);
    return { x: drawnAt([1, 0, 0]), y: drawnAt([0, 1, 0]), z: drawnAt([0, 0, 1]), middle };
  }

  dispose(): void {
    this.controls.getHelper().dispose();
  }

  /** The ring's near side follows the pointer, at half the pace of TransformControls, which is too quick to aim. */
  private turnAbout(axis: Axis): number {
    const { pointStart, pointEnd, eye } = this.controls as unknown as Record<
      'pointStart' | 'pointEnd' | 'eye',
      Vector3
    >;
    const along = new Vector3().setComponent(axis, 1).cross(eye).normalize();
    return pointEnd.clone().sub(pointStart).dot(along) * this.grabbed.radiansPerMetre;
  }

  private resizing(axis: Axis | null, factor: number): Change {
    const { view, snap } = this.editor;
    return (objects) => {
      const [lead] = objects;
      if (!lead) return objects;
      const [natural] = defaultScale(view.assets.get(lead.asset));
      return resized(objects, axis, snapFactor(factor, lead.scale[axis ?? 0], natural, snap.peek()), view.assets);
    };
  }

  /** TransformControls reads only these three fields, though its types ask for an event. */
  private pointer(point: Point, button: number): PointerEvent {
    const { x, y } = this.surfaces.normalized(point);
    return { x, y, button } as PointerEvent;
  }
}
