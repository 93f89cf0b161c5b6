import { smoothstep } from '../math/scalar.ts';
import { wrapAngle } from '../math/trig.ts';
import { AXES, distanceBetween, dot, length3, type Vec3 } from '../math/vector.ts';
import type { VehicleKind, VehiclePose } from '../movement/vehicle-kinds.ts';
import { heightLag } from './height-lag.ts';
import type { VehicleView } from './world-view.ts';

const SPEED_EASE_PER_S = 8;
/** A hand-over's gap closes by this share of the distance travelled, so a moving vehicle is never drawn reversing. */
const GAP_SHARE_OF_TRAVEL = 0.4;
/** A gap closes at least at the first rate, even at a standstill, and its last part at the second. */
const GAP_EASE_PER_S = 1.5;
const GAP_END_PER_S = 5;
/** Neither rate takes more than this share of the travel from a vehicle that moves faster than a crawl. */
const MOST_OF_TRAVEL = 0.75;
const CRAWL_M_S = 0.5;
const GAP_RAMP_S = 0.3;
/** Faster than any vehicle goes. */
const RUSH_M_S = 90;
/** After a longer wait for a frame, as in a hidden tab, nobody is following the motion. */
const MAX_EASED_FRAME_S = 0.5;
const TURN_GAP_EASE_PER_S = 5;
const CLOSED_GAP = 1e-9;

/** Working vectors, shared so that a frame makes none. */
const angles: Vec3 = [0, 0, 0];
const moved: Vec3 = [0, 0, 0];
const heading: Vec3 = [0, 0, 0];

/** The strands of motion that a figure can follow. Each unbroken run of a `PresentVehicle` has a higher number. */
export const STRAND = Object.freeze({ interpolated: -1, driven: 0 });

/** A vehicle's state: from its driver's prediction, from a simulation here, or from snapshots. */
export interface VehicleSource extends Omit<VehiclePose, 'kind'> {
  readonly steer: number;
  readonly airborne: boolean;
  readonly teleports: number;
  /** Not read from snapshots, where only near viewers have it. */
  readonly velocity: Readonly<Vec3>;
  readonly frozen?: boolean;
}

/**
 * One vehicle as drawn. The present is a round trip ahead of where snapshots have it, so when it passes from one strand
 * to another the gap is kept, and closed gradually.
 */
export class VehicleFigure implements VehicleView {
  readonly id: number;
  readonly kind: VehicleKind;
  readonly position: Vec3 = [0, 0, 0];
  readonly rotation: Vec3 = [0, 0, 0];
  readonly interpolatedPosition: Vec3 = [0, 0, 0];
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
  private strand: number | null = null;
  private sinceHandOverS = Number.POSITIVE_INFINITY;
  private readonly drawnVelocity: Vec3 = [0, 0, 0];
  private readonly body: Vec3 = [0, 0, 0];
  private readonly gap: Vec3 = [0, 0, 0];
  private readonly turnGap: Vec3 = [0, 0, 0];
  private lagM = 0;

  constructor(id: number, kind: VehicleKind) {
    this.id = id;
    this.kind = kind;
  }

  follow(source: VehicleSource, strand: number, elapsedS: number): void {
    const isCut = this.strand === null || source.teleports !== this.teleports || elapsedS > MAX_EASED_FRAME_S;
    angles[0] = -source.pitch;
    angles[1] = source.yaw;
    angles[2] = source.roll;
    if (isCut) this.cut();
    else if (strand !== this.strand || this.isRushing(source, elapsedS)) this.handOver(source, elapsedS);
    else if (elapsedS > 0) this.travel(source, elapsedS);

    for (const axis of AXES) {
      const drawn = source.position[axis] + this.gap[axis] - (axis === 1 ? this.lagM : 0);
      if (!isCut && elapsedS > 0) this.drawnVelocity[axis] = (drawn - this.position[axis]) / elapsedS;
      this.body[axis] = source.position[axis];
      this.position[axis] = drawn;
      this.rotation[axis] = wrapAngle(angles[axis] + this.turnGap[axis]);
    }
    this.strand = strand;
    this.scale = source.scale;
    this.steer = source.steer;
    this.airborne = source.airborne;
    this.frozen = source.frozen ?? false;
    this.teleports = source.teleports;
  }

  /** The next state is shown at once. */
  cutToNext(): void {
    this.strand = null;
  }

  /** After a stall, interpolation races to catch up. A vehicle that was drawn in the present is there already. */
  private isRushing({ position }: VehicleSource, elapsedS: number): boolean {
    if (this.strand !== STRAND.interpolated || this.sinceHandOverS > GAP_RAMP_S) return false;
    return distanceBetween(position, this.body) > RUSH_M_S * elapsedS;
  }

  private cut(): void {
    this.gap.fill(0);
    this.turnGap.fill(0);
    this.drawnVelocity.fill(0);
    this.lagM = 0;
    this.speed = 0;
  }

  /** Carries on for this frame as if nothing had changed. */
  private handOver(source: VehicleSource, elapsedS: number): void {
    this.sinceHandOverS = 0;
    for (const axis of AXES) {
      this.gap[axis] = this.position[axis] + this.drawnVelocity[axis] * elapsedS - source.position[axis];
      this.turnGap[axis] = wrapAngle(this.rotation[axis] - angles[axis]);
    }
    this.lagM = 0;
  }

  private travel(source: VehicleSource, elapsedS: number): void {
    const { position, velocity } = source;
    this.sinceHandOverS += elapsedS;
    for (const axis of AXES) moved[axis] = position[axis] - this.body[axis];
    setHeading(source.pitch, source.yaw);
    const alongM = dot(moved, heading);
    const eased = this.speed + (alongM / elapsedS - this.speed) * (1 - Math.exp(-SPEED_EASE_PER_S * elapsedS));
    this.speed = this.strand === STRAND.interpolated ? eased : dot(velocity, heading);
    // Only bumps are eased. Lagging behind the climb that its pitch accounts for would sink it into every hill.
    const bumpM = source.airborne || this.airborne ? 0 : moved[1] - alongM * heading[1];
    this.lagM = heightLag(this.lagM, bumpM, elapsedS);
    if (!source.frozen) this.closeGap(elapsedS);
  }

  private closeGap(elapsedS: number): void {
    const gapM = length3(this.gap);
    if (gapM + length3(this.turnGap) < CLOSED_GAP) return;
    const closedM = closing(this.gap, elapsedS) * smoothstep(0, GAP_RAMP_S, this.sinceHandOverS);
    const kept = gapM > 0 ? 1 - closedM / gapM : 0;
    for (const axis of AXES) {
      this.gap[axis] *= kept;
      this.turnGap[axis] *= Math.exp(-TURN_GAP_EASE_PER_S * elapsedS);
    }
  }
}

/** How many metres of a gap to close in a frame in which the vehicle has `moved`. */
function closing(gap: Readonly<Vec3>, elapsedS: number): number {
  const gapM = length3(gap);
  const travelledM = length3(moved);
  const leastM = gapM * (1 - Math.exp(-GAP_EASE_PER_S * elapsedS));
  const mostM = gapM * (1 - Math.exp(-GAP_END_PER_S * elapsedS));
  const wantedM = Math.min(mostM, Math.max(leastM, travelledM * GAP_SHARE_OF_TRAVEL));
  const couldReverse = travelledM > CRAWL_M_S * elapsedS && dot(gap, moved) > 0;
  return couldReverse ? Math.min(wantedM, travelledM * MOST_OF_TRAVEL) : wantedM;
}

function setHeading(pitch: number, yaw: number): void {
  heading[0] = Math.sin(yaw) * Math.cos(pitch);
  heading[1] = Math.sin(pitch);
  heading[2] = Math.cos(yaw) * Math.cos(pitch);
}
