import type { Pose } from '@wingyard/net';
import { blendRotations, multiply, type Quaternion, rotate } from '../math/quaternion.ts';
import { length2 } from '../math/scalar.ts';
import { difference, length3, offset, scaled, type Vec3 } from '../math/vector.ts';
import { centreOffset, homeOf, type PropObject } from '../props/prop-rules.ts';
import type { PropView } from './world-view.ts';

const NO_TURN: Readonly<Quaternion> = [0, 0, 0, 1];
const EASE_PER_S = 10;
/** A gap ahead of a moving prop closes by this share of its travel at most, so that it never seems to turn back. */
const CLOSING_SHARE = 0.4;
/** Any other closes at this speed more. */
const CATCHING_UP_M_S = 6;
/** A gap smaller than these has closed. */
const CLOSED_M = 0.001;
const CLOSED_TURN = 0.0005;

/** A prop as it is drawn. When the pose that it follows jumps, the gap is kept and eased away. */
export class PropFigure implements PropView {
  readonly id: string;
  readonly home: Readonly<Pose>;
  position: Vec3;
  rotation: Quaternion;
  moved = true;
  private readonly centreOffset: Vec3;
  private centre: Vec3;
  private followed: Vec3;
  private velocity: Vec3 = [0, 0, 0];
  private gap: Vec3 = [0, 0, 0];
  private turn: Quaternion = [...NO_TURN];
  private next: 'follow' | 'ease' | 'cut' = 'follow';

  constructor(object: PropObject) {
    this.id = object.id;
    this.home = homeOf(object);
    this.centreOffset = centreOffset(object);
    this.centre = [...this.home.position];
    this.followed = this.centre;
    this.position = [...object.position];
    this.rotation = [...this.home.rotation];
  }

  get isEasing(): boolean {
    return length3(this.gap) > 0 || this.turn[3] !== 1;
  }

  /** The next pose does not follow on from the last. */
  easeToNext(): void {
    if (this.next === 'follow') this.next = 'ease';
  }

  /** The next pose is shown at once. */
  cutToNext(): void {
    this.next = 'cut';
  }

  follow(pose: Readonly<Pose>, elapsedS: number): void {
    if (this.next === 'ease') this.openGap(pose, elapsedS);
    else if (this.next === 'cut') this.dropGap();
    else this.closeGap(difference(pose.position, this.followed), elapsedS);
    this.followed = [...pose.position];
    const centre = offset(pose.position, this.gap);
    const rotation = multiply(this.turn, pose.rotation);
    const travel = difference(centre, this.centre);
    if (this.next === 'cut') this.velocity = [0, 0, 0];
    else if (elapsedS > 0) this.velocity = scaled(travel, 1 / elapsedS);
    this.moved = this.next === 'cut' || length3(travel) > 0 || rotation.some((part, at) => part !== this.rotation[at]);
    this.next = 'follow';
    this.centre = centre;
    this.rotation = rotation;
    this.position = difference(centre, rotate(rotation, this.centreOffset));
  }

  /** From where it would have been drawn in this frame, so that it does not pause. */
  private openGap(pose: Readonly<Pose>, elapsedS: number): void {
    const [x, y, z, w] = pose.rotation;
    const [speedX, , speedZ] = this.velocity;
    this.gap = difference(offset(this.centre, [speedX, 0, speedZ], elapsedS), pose.position);
    this.turn = multiply(this.rotation, [-x, -y, -z, w]);
  }

  private dropGap(): void {
    this.gap = [0, 0, 0];
    this.turn = [...NO_TURN];
  }

  private closeGap([travelX, , travelZ]: Vec3, elapsedS: number): void {
    if (!this.isEasing) return;
    const share = 1 - Math.exp(-EASE_PER_S * elapsedS);
    const [x, y, z] = this.gap;
    const isAhead = x * travelX + z * travelZ > 0;
    const limitM = CLOSING_SHARE * length2(travelX, travelZ) + (isAhead ? 0 : CATCHING_UP_M_S * elapsedS);
    const levelKept = 1 - Math.min(share, limitM / (length2(x, z) || 1));
    this.gap = [x * levelKept, y * (1 - share), z * levelKept];
    this.turn = blendRotations(this.turn, NO_TURN, share);
    if (length3(this.gap) < CLOSED_M) this.gap = [0, 0, 0];
    if (length3([this.turn[0], this.turn[1], this.turn[2]]) < CLOSED_TURN) this.turn = [...NO_TURN];
  }
}
