import { COLLISION_LIMITS, type Vec3 } from '@wingyard/game';
import { Box3, Vector3 } from 'three';
import type { Editor } from './editor.ts';
import { snapTo } from './logic/numbers.ts';
import { moveStep } from './logic/snapping.ts';
import { moved, turned, UP } from './logic/transform.ts';
import type { Placer } from './placer.ts';
import type { BuildCamera } from './stage/build-camera.ts';
import type { Surfaces } from './stage/surfaces.ts';

const FREE_NUDGE_M = 0.1;
const SPAWN_VIEW_M = 10;

/** What keys and buttons do that depends on where the camera is. */
export class Commands {
  private readonly editor: Editor;
  private readonly placer: Placer;
  private readonly camera: BuildCamera;
  private readonly surfaces: Surfaces;
  private nudged = new Vector3();

  constructor(editor: Editor, placer: Placer, camera: BuildCamera, surfaces: Surfaces) {
    this.editor = editor;
    this.placer = placer;
    this.camera = camera;
    this.surfaces = surfaces;
  }

  /** Flies to the selection, or with none to the spawn point. */
  focus(): void {
    const { selected, spawn } = this.editor;
    const box = this.surfaces.boxOf(selected.peek());
    if (!box.isEmpty()) this.camera.flyTo(box);
    else if (spawn) {
      const size = new Vector3(SPAWN_VIEW_M, 0, 0);
      this.camera.flyTo(new Box3().setFromCenterAndSize(new Vector3(...spawn.position), size));
    }
  }

  /** The copy goes right beside the original, so that repeating it makes a row. */
  duplicate(): void {
    const { editor } = this;
    const right = this.worldDirection([1, 0, 0]);
    const widthM = Math.abs(this.surfaces.boxOf(editor.selected.peek()).getSize(new Vector3()).dot(right));
    const stepM = moveStep(editor.snap.peek());
    const gapM = Math.min(Math.max(snapTo(widthM, stepM), stepM), COLLISION_LIMITS.maxPositionM);
    void editor.duplicate((objects) => moved(objects, right.multiplyScalar(gapM).toArray()));
  }

  /** A quarter turn to the right, or with -1 to the left, of what is being placed or else of the selection. */
  turn(direction: number): void {
    if (this.placer.asset.peek()) this.placer.turn(direction);
    else this.editor.change((objects) => turned(objects, UP, (-direction * Math.PI) / 2));
  }

  /** One step right, up and away as the builder sees it. Steps add up to one drag, until that is finished. */
  nudge(direction: Vec3): void {
    const { editor } = this;
    if (!editor.isDragging) this.nudged = new Vector3();
    this.nudged.addScaledVector(this.worldDirection(direction), moveStep(editor.snap.peek()) || FREE_NUDGE_M);
    editor.dragTo((objects) => moved(objects, this.nudged.toArray()));
  }

  /** Backs out of one thing. False if there was nothing to back out of. */
  cancel(): boolean {
    const { editor, placer } = this;
    if (editor.isDragging) editor.cancelDrag();
    else if (placer.asset.peek()) placer.stop();
    else if (editor.selected.peek().length > 0) editor.select([]);
    else return false;
    return true;
  }

  /** Along the world's axes that are nearest to the view's. */
  private worldDirection([right, up, away]: Vec3): Vector3 {
    const { x, z } = this.camera.forward;
    const [awayX, awayZ] = Math.abs(x) > Math.abs(z) ? [Math.sign(x), 0] : [0, Math.sign(z)];
    return new Vector3(away * awayX - right * awayZ, up, away * awayZ + right * awayX);
  }
}
