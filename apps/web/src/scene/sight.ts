import { type Box3, type Camera, Frustum, Matrix4, Quaternion, Sphere, Vector3 } from 'three';

/** The camera may move, turn and zoom this much before what is drawn has to be chosen again. */
const SLACK_M = 3;
const SLACK_RAD = 0.1;
const SLACK_ZOOM = 0.04;
/** The terms of a projection that set the width, height and middle of the picture. */
const LENS_TERMS = [0, 5, 8, 9];

/** Where the sun's shadow map reaches. */
export interface ShadowArea {
  readonly centre: Vector3;
  covers(point: Vector3, marginM: number): boolean;
}

/** `shadow` is drawn both in the picture and in the shadow map. */
export type Showing = 'none' | 'picture' | 'shadow';

/** What is worth drawing from where the camera last was, with room for it to move a little. */
export class Sight {
  /** These three describe the box that was last looked at. */
  isInPicture = false;
  isInShadowArea = false;
  distanceM = 0;
  private readonly reachRadii: number;
  private readonly shadows: ShadowArea | null;
  private readonly frustum = new Frustum();
  private readonly eye = new Vector3(Number.POSITIVE_INFINITY, 0, 0);
  private readonly facing = new Quaternion();
  private readonly lens = new Matrix4();
  private readonly shadowCentre = new Vector3();
  private readonly sphere = new Sphere();
  private readonly matrix = new Matrix4();

  constructor(reachRadii: number, shadows: ShadowArea | null) {
    this.reachRadii = reachRadii;
    this.shadows = shadows;
  }

  /** True if the camera, which has no parent, has used up its slack, so that every answer may have changed. */
  follow(camera: Camera): boolean {
    if (this.holdsFor(camera)) return false;
    this.eye.copy(camera.position);
    this.facing.copy(camera.quaternion);
    this.lens.copy(camera.projectionMatrix);
    if (this.shadows) this.shadowCentre.copy(this.shadows.centre);
    this.frustum.setFromProjectionMatrix(this.matrix.multiplyMatrices(this.lens, camera.matrixWorldInverse));
    return true;
  }

  get showing(): Showing {
    if (this.isInShadowArea) return 'shadow';
    return this.isInPicture ? 'picture' : 'none';
  }

  /** True if anything in the box may show, itself or by its shadow. */
  lookAt(box: Box3): boolean {
    const sphere = box.getBoundingSphere(this.sphere);
    const toCentreM = sphere.center.distanceTo(this.eye);
    const isInReach = toCentreM <= sphere.radius * this.reachRadii + SLACK_M;
    this.distanceM = box.distanceToPoint(this.eye);
    this.isInShadowArea = isInReach && this.shadows?.covers(sphere.center, sphere.radius + 2 * SLACK_M) === true;
    sphere.radius += SLACK_M + (toCentreM + sphere.radius) * (SLACK_RAD + SLACK_ZOOM);
    this.isInPicture = isInReach && this.frustum.intersectsSphere(sphere);
    return this.isInPicture || this.isInShadowArea;
  }

  private holdsFor({ position, quaternion, projectionMatrix }: Camera): boolean {
    if (position.distanceTo(this.eye) > SLACK_M || quaternion.angleTo(this.facing) > SLACK_RAD) return false;
    if (this.shadows && this.shadows.centre.distanceTo(this.shadowCentre) > SLACK_M) return false;
    for (const term of LENS_TERMS) {
      const before = this.lens.elements[term] ?? 0;
      const change = Math.abs((projectionMatrix.elements[term] ?? 0) - before);
      if (change > SLACK_ZOOM * Math.max(1, before)) return false;
    }
    return true;
  }
}
