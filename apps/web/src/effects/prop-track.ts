/** Follows one prop from frame to frame. A sudden change in its velocity means that it was hit, or has landed. */
import { isPropKind, type PropKind, type PropView, SEA_LEVEL_M, type Vec3 } from '@wingyard/game';
import { Quaternion, Vector3 } from 'three';
import type { HappeningKind } from './happening.ts';
import type { TrackContext } from './track.ts';

/** What each sounds like, and how high its middle is at scale 1. Its origin swings about that as it tumbles. */
const KINDS: Record<PropKind, { hit: HappeningKind; middleM: number }> = {
  crate: { hit: 'knock', middleM: 0.5 },
  barrel: { hit: 'knock', middleM: 0.5 },
  ball: { hit: 'kick', middleM: 0.5 },
  cone: { hit: 'clack', middleM: 0.2 },
};
/** Gravity and friction change a velocity by less than `beyondM_S2`, and uneven frames by less than `shareOfSpeed`. */
const HIT = { beyondM_S2: 25, shareOfSpeed: 0.2, fromM_S: 0.6, hardestM_S: 9, restS: 0.25 };
/** A prop only seems to go faster when it is moved at once. */
const FASTEST_M_S = 90;
const SPLASH_FROM_M_S = 2;

const middle = new Vector3();
const measured = new Vector3();
const rotation = new Quaternion();
const place: Vec3 = [0, 0, 0];

export class PropTrack {
  private readonly prop: PropView;
  private readonly middle = new Vector3();
  private readonly velocity = new Vector3();
  private isPlaced = false;
  private waitS = 0;

  constructor(prop: PropView) {
    this.prop = prop;
  }

  advance(context: TrackContext): void {
    const { prop } = this;
    this.waitS -= context.dt;
    if (this.isPlaced && !prop.moved && this.velocity.lengthSq() === 0) return;
    const object = context.view.objects.get(prop.id);
    if (!object || !isPropKind(object.asset)) return;
    const { hit, middleM } = KINDS[object.asset];
    middle.set(0, middleM * object.scale[1], 0).applyQuaternion(rotation.fromArray(prop.rotation));
    middle.add(measured.fromArray(prop.position));
    if (this.isPlaced && context.dt > 0) this.travel(context, hit);
    this.middle.copy(middle);
    this.isPlaced = true;
  }

  private travel(context: TrackContext, hit: HappeningKind): void {
    const { dt } = context;
    measured.subVectors(middle, this.middle).divideScalar(dt);
    if (measured.length() > FASTEST_M_S) {
      this.velocity.set(0, 0, 0);
      return;
    }
    const changeM_S = measured.distanceTo(this.velocity);
    const gentleM_S = HIT.beyondM_S2 * dt + HIT.shareOfSpeed * this.velocity.length();
    const isPlunging = this.middle.y >= SEA_LEVEL_M && middle.y < SEA_LEVEL_M && -measured.y > SPLASH_FROM_M_S;
    if (isPlunging) this.report(context, 'splash', -measured.y);
    else if (changeM_S - gentleM_S > HIT.fromM_S && this.waitS <= 0) this.report(context, hit, changeM_S);
    this.velocity.copy(measured);
  }

  private report(context: TrackContext, kind: HappeningKind, speedM_S: number): void {
    this.waitS = HIT.restS;
    context.report(kind, middle.toArray(place), Math.min(1, speedM_S / HIT.hardestM_S), 1);
  }
}
