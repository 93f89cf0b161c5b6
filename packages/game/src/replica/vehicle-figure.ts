import { wrapAngle } from '../math/trig.ts';
import { AXES, dot, length3, type Vec3 } from '../math/vector.ts';
import type { VehicleKind, VehiclePose } from '../movement/vehicle-kinds.ts';
import { heightLag } from './height-lag.ts';
import type { VehicleView } from './world-view.ts';

const SPEED_EASE_PER_S = 8;
/** A hand-over's gap closes by this share of the distance travelled, so a moving vehicle is never drawn reversing. */
const GAP_SHARE_OF_TRAVEL = 0.4;
const GAP_EASE_PER_S = 1.5;
const TURN_GAP_EASE_PER_S = 5;
const CLOSED_GAP = 1e-9;

/** Working vectors, shared so that a frame makes none. */
const angles: Vec3 = [0, 0, 0];
const moved: Vec3 = [0, 0, 0];
const heading: Vec3 = [0, 0, 0];

/** A vehicle's state, from its driver's prediction or from snapshots. Only the first has a velocity. */
export interface VehicleSource extends Omit<VehiclePose, 'kind'> {
  readonly steer: number;
  readonly airborne: boolean;
  readonly teleports: number;
  readonly velocity?: Readonly<Vec3>;
  readonly frozen?: boolean;
}

/**
 * One vehicle as drawn. Its driver sees it a round trip ahead of where snapshots have it, so when they get in or out
 * the gap is kept, and closed gradually.
 */
export class VehicleFigure implements VehicleView {
  readonly id: number;
  readonly kind: VehicleKind;
  readonly position: Vec3 = [0, 0, 0];
  readonly rotation: Vec3 = [0, 0, 0];
  scale = 1;
  model: string | null = null;
  tint: string | null = null;
  speed = 0;
  steer = 0;
  airborne = false;
  frozen = false;
  teleports = 0;
  driver: number | null = null;
  passenger: number | null = null;
  private wasPredicted: boolean | null = null;
  private readonly body: Vec3 = [0, 0, 0];
  private readonly gap: Vec3 = [0, 0, 0];
  private readonly turnGap: Vec3 = [0, 0, 0];
  private lagM = 0;

  constructor(id: number, kind: VehicleKind) {
    this.id = id;
    this.kind = kind;
  }

  follow(source: VehicleSource, elapsedS: number): void {
    const isPredicted = source.velocity !== undefined;
    angles[0] = -source.pitch;
    angles[1] = source.yaw;
    angles[2] = source.roll;
    if (this.wasPredicted === null || source.teleports !== this.teleports) this.cut();
    else if (isPredicted !== this.wasPredicted) this.handOver(source, elapsedS);
    else if (elapsedS > 0) this.travel(source, elapsedS);

    for (const axis of AXES) {
      this.body[axis] = source.position[axis];
      this.position[axis] = source.position[axis] + this.gap[axis];
      this.rotation[axis] = wrapAngle(angles[axis] + this.turnGap[axis]);
    }
    this.position[1] -= this.lagM;
    this.wasPredicted = isPredicted;
    this.scale = source.scale;
    this.steer = source.steer;
    this.airborne = source.airborne;
    this.frozen = source.frozen ?? false;
    this.teleports = source.teleports;
  }

  private cut(): void {
    this.gap.fill(0);
    this.turnGap.fill(0);
    this.lagM = 0;
    this.speed = 0;
  }

  /** Carries on for this frame as if nothing had changed. */
  private handOver(source: VehicleSource, elapsedS: number): void {
    setHeading(-this.rotation[0], this.rotation[1]);
    for (const axis of AXES) {
      this.gap[axis] = this.position[axis] + heading[axis] * this.speed * elapsedS - source.position[axis];
      this.turnGap[axis] = wrapAngle(this.rotation[axis] - angles[axis]);
    }
    this.lagM = 0;
  }

  private travel(source: VehicleSource, elapsedS: number): void {
    const { position, velocity } = source;
    for (const axis of AXES) moved[axis] = position[axis] - this.body[axis];
    setHeading(source.pitch, source.yaw);
    const alongM = dot(moved, heading);
    const eased = this.speed + (alongM / elapsedS - this.speed) * (1 - Math.exp(-SPEED_EASE_PER_S * elapsedS));
    this.speed = velocity ? dot(velocity, heading) : eased;
    // Only bumps are eased. Lagging behind the climb that its pitch accounts for would sink it into every hill.
    const bumpM = source.airborne || this.airborne ? 0 : moved[1] - alongM * heading[1];
    this.lagM = heightLag(this.lagM, bumpM, elapsedS);
    this.closeGap(length3(moved), elapsedS);
  }

  private closeGap(travelledM: number, elapsedS: number): void {
    const gapM = length3(this.gap);
    if (gapM + length3(this.turnGap) < CLOSED_GAP) return;
    const afterTravel = gapM > 0 ? Math.max(0, 1 - (travelledM * GAP_SHARE_OF_TRAVEL) / gapM) : 0;
    const kept = Math.min(afterTravel, Math.exp(-GAP_EASE_PER_S * elapsedS));
    for (const axis of AXES) {
      this.gap[axis] *= kept;
      this.turnGap[axis] *= Math.exp(-TURN_GAP_EASE_PER_S * elapsedS);
    }
  }
}

function setHeading(pitch: number, yaw: number): void {
  heading[0] = Math.sin(yaw) * Math.cos(pitch);
  heading[1] = Math.sin(pitch);
  heading[2] = Math.cos(yaw) * Math.cos(pitch);
}
