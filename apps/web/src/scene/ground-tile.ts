import { type Box3, type BufferGeometry, type Frustum, type Material, Mesh } from 'three';

/** A piece of the ground or its cover, built in world space. It is wide and low, so a box culls it far better than a ball. */
export class GroundTile extends Mesh {
  private readonly box: Box3;

  /** The geometry's bounding box must be set, and hold it however its shader moves it. */
  constructor(geometry: BufferGeometry, material: Material) {
    super(geometry, material);
    this.box = geometry.boundingBox as Box3;
    // After the models that stand in front of it, whose pixels cost less, and before the sky.
    this.renderOrder = 0.5;
    this.receiveShadow = true;
    this.matrixAutoUpdate = false;
    this.visible = (geometry.index ?? geometry.getAttribute('position')).count > 0;
  }

  override intersectsFrustum(frustum: Frustum): boolean {
    return frustum.intersectsBox(this.box);
  }
}
