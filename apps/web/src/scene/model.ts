import type { Animation } from '@wingyard/game';
import type { AnimationClip, Matrix4, Object3D } from 'three';

export interface Model {
  scene: Object3D;
  animations: AnimationClip[];
  isUpload?: true;
  /** Only an uploaded avatar has this. Its clips have been given the names of the built-in ones. */
  costume?: Costume;
}

export interface Costume {
  /** From the file's space to the player's. */
  fit: Matrix4;
  /** The fitted box at rest, from side to side and from front to back. */
  widthM: number;
  depthM: number;
  /** What it has no clip of its own for, and so acts out with its whole body. */
  mimed: ReadonlySet<Animation>;
}
