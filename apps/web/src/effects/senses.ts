import type { WorldView } from '@wingyard/game';
import type { Camera, Object3D } from 'three';
import type { Settings } from '../page/settings.ts';

/** The scene, as far as effects and sounds need it. */
export interface Surroundings {
  readonly rig: { readonly camera: Camera };
  addOverlay(overlay: Object3D): void;
}

/** Turns what happens in a world into dust, splashes and sound. */
export class Senses {
  readonly world: Surroundings;
  readonly settings: Settings;

  constructor(world: Surroundings, settings: Settings) {
    this.world = world;
    this.settings = settings;
  }

  /** Call once a frame, after the view has advanced and before it is drawn. The view is null outside a world. */
  update(_view: WorldView | null, _isBuilding: boolean, _dt: number): void {}
}
