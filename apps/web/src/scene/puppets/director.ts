/** Decides each frame which puppets can be seen, and how finely each is drawn: the largest on the screen get the most. */
import { type Camera, Frustum, Matrix4, type Object3D, Sphere, type Vector3 } from 'three';
import type { Quality } from '../quality.ts';
import { Ranking } from '../ranking.ts';
import type { Theatre } from './theatre.ts';
import { Detail, type Puppet, type Troupe } from './troupe.ts';

/** For a puppet of an avatar's size. A larger one keeps its detail further. */
const FULL_WITHIN_M = 18;
const MIDDLE_WITHIN_M = 45;
const AVATAR_RADIUS_M = 2.3;
/** Each level of detail that a puppet has makes it count as this much nearer, so that none flickers at a margin. */
const HOLD = 0.9;

export interface Performer extends Puppet {
  readonly root: Object3D;
  /** Null while it is not a puppet. */
  readonly troupe: Troupe | null;
  /** 1 for an avatar. */
  readonly size: number;
  /** These two are the director's: how it was last drawn, and how far away it seemed. */
  detail: Detail;
  seemsM: number;
}

interface ShadowArea {
  covers(point: Vector3, marginM: number): boolean;
}

export class Director {
  private readonly theatre: Theatre;
  private readonly inSight = new Ranking<Performer>((a, b) => a.seemsM < b.seemsM);
  private readonly frustum = new Frustum();
  private readonly projection = new Matrix4();
  private readonly bounds = new Sphere();
  private camera!: Camera;
  private shadows!: ShadowArea;

  constructor(theatre: Theatre) {
    this.theatre = theatre;
  }

  begin(camera: Camera, shadows: ShadowArea): void {
    camera.updateMatrixWorld();
    this.camera = camera;
    this.shadows = shadows;
    this.projection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    this.frustum.setFromProjectionMatrix(this.projection);
  }

  readonly consider = (performer: Performer): void => {
    const { root, troupe, size, detail } = performer;
    if (!troupe || !root.visible) return;
    this.bounds.center.copy(root.position);
    this.bounds.radius = AVATAR_RADIUS_M * size;
    if (!this.frustum.intersectsSphere(this.bounds)) {
      performer.detail = Detail.SHADOW;
      if (this.throwsShadow(performer)) this.theatre.add(performer, troupe, Detail.SHADOW);
      return;
    }
    const hold = detail === Detail.FULL ? HOLD * HOLD : detail === Detail.MIDDLE ? HOLD : 1;
    performer.seemsM = (hold * root.position.distanceTo(this.camera.position)) / size;
    this.inSight.add(performer);
  };

  finish({ fullFigures, middleFigures }: Pick<Quality, 'fullFigures' | 'middleFigures'>): void {
    let detailed = 0;
    for (let place = 0; place < this.inSight.count; place++) {
      const performer = this.inSight.at(place);
      const troupe = performer.troupe as Troupe;
      if (troupe.isFaint) performer.detail = Detail.DISTANT;
      else if (detailed < fullFigures && performer.seemsM < FULL_WITHIN_M) performer.detail = Detail.FULL;
      else if (detailed < fullFigures + middleFigures && performer.seemsM < MIDDLE_WITHIN_M)
        performer.detail = Detail.MIDDLE;
      else performer.detail = this.throwsShadow(performer) ? Detail.COARSE : Detail.DISTANT;
      if (performer.detail <= Detail.MIDDLE) detailed++;
      this.theatre.add(performer, troupe, performer.detail);
    }
    this.inSight.clear();
    this.theatre.perform();
  }

  private throwsShadow({ root, troupe, size }: Performer): boolean {
    return troupe?.opacity === 1 && this.shadows.covers(root.position, AVATAR_RADIUS_M * size);
  }
}
