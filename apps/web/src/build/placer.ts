import { signal } from '@preact/signals';
import type { Vec3, WorldObject } from '@wingyard/game';
import type { Editor } from './editor.ts';
import { scaleWhenPlaced } from './logic/catalog.ts';
import { roundAngle } from './logic/numbers.ts';
import type { Point, Surfaces } from './stage/surfaces.ts';

/** Stands for the spawn point among assets. No asset's id has a colon. */
export const SPAWN = ':spawn';

const QUARTER_TURN = Math.PI / 2;
const SPAWN_TURN = Math.PI / 4;

/** Puts the chosen asset, or the spawn point, wherever the builder points, until told to stop. */
export class Placer {
  readonly asset = signal<string | null>(null);
  readonly yaw = signal(0);
  /** Where the ghost is shown. A finger has no place until it taps, so the middle of the screen stands in. */
  aim: Point | 'middle' | null = null;
  private readonly editor: Editor;
  private readonly surfaces: Surfaces;

  constructor(editor: Editor, surfaces: Surfaces) {
    this.editor = editor;
    this.surfaces = surfaces;
  }

  start(asset: string): void {
    this.editor.select([]);
    this.asset.value = asset;
    this.aim = asset === SPAWN ? null : 'middle';
  }

  stop(): void {
    this.asset.value = null;
  }

  /** To the right, or with -1 to the left. The spawn point turns where it is. */
  turn(direction = 1): void {
    const { spawn, saver } = this.editor;
    if (this.asset.peek() === SPAWN && spawn) {
      void saver.save({ spawn: { ...spawn, yaw: roundAngle(spawn.yaw - direction * SPAWN_TURN) } });
      return;
    }
    this.yaw.value = roundAngle(this.yaw.peek() - direction * QUARTER_TURN);
    this.aim ??= 'middle';
  }

  /** What a click would place now. */
  ghost(): Omit<WorldObject, 'id'> | null {
    return this.aim && this.objectAt(this.aim === 'middle' ? this.surfaces.middle : this.aim);
  }

  placeAt(point: Point): void {
    const object = this.objectAt(point);
    const { saver, tell } = this.editor;
    if (!object) tell('Point at the ground or at an object.');
    else if (object.asset === SPAWN) void saver.save({ spawn: { position: object.position, yaw: object.rotation[1] } });
    else void saver.save({ place: [object] });
    this.aim = null;
  }

  private objectAt(point: Point): Omit<WorldObject, 'id'> | null {
    const asset = this.asset.peek();
    if (!asset) return null;
    const { view, spawn } = this.editor;
    const rotation: Vec3 = [0, asset === SPAWN ? (spawn?.yaw ?? 0) : this.yaw.peek(), 0];
    const object = { asset, position: [0, 0, 0] as Vec3, rotation, scale: scaleWhenPlaced(asset, view.assets) };
    const position = this.surfaces.restingPlace(point, object);
    return position && { ...object, position };
  }
}
