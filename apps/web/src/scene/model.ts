import type { AnimationClip, Object3D } from 'three';

export interface Model {
  scene: Object3D;
  animations: AnimationClip[];
  isUpload?: true;
}
