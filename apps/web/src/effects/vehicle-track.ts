/** Follows one vehicle from frame to frame: how it moves, and its take-offs, landings and bumps. */
import { CAR_SPEED_M_S, VEHICLE_BODIES, type Vec3, type VehicleView } from '@wingyard/game';
import { MathUtils, Vector3 } from 'three';
import type { HappeningKind, Motion } from './happening.ts';
import type { Surface } from './surface.ts';
import { setPlace, type TrackContext } from './track.ts';

const { clamp, smoothstep } = MathUtils;

const VELOCITY_EASE_PER_S = 14;
/** Sideways. The tightest turn with grip slides at less than the first. */
const SKID_M_S = { from: 4.2, full: 8 };
const BRAKE_SKID = { fromM_S2: 20, aboveM_S: 7, level: 0.6 };
const BOOST_M_S = { from: CAR_SPEED_M_S.top + 1, until: CAR_SPEED_M_S.top + 0.3 };
const TAKE_OFF_ABOVE_M_S = 15;
/** A shorter flight is only a rough road. */
const LEAST_FLIGHT_S = 0.25;
const HARDEST_DROP_M_S = 12;
const SOFTEST_TOUCH = 0.3;
/** Speed that is lost faster than any brake could take it adds up to a bump. */
const BUMP = { beyondM_S2: 36, fromM_S: 1.5, hardestM_S: 25, restS: 0.5 };
/** A plane that stops dead from this speed has crashed, though word of that may be a round trip away. */
const CRASH = { fromM_S: 12, stoppedM_S: 1, withinS: 0.1 };
/** Feelers reach this far past a vehicle's nose and sides, at scale 1. */
const FEELER = { aheadM: 2, besideM: 1.4, heightM: 1, radiusM: 0.4 };
const NEIGHBOUR_M = 4;

const from: Vec3 = [0, 0, 0];
const to: Vec3 = [0, 0, 0];
const measured = new Vector3();

export class VehicleTrack implements Motion {
  readonly vehicle: VehicleView;
  readonly velocity = new Vector3();
  surface: Surface = 'grass';
  skid = 0;
  isBoosting = false;
  hasJumped = true;
  private readonly position = new Vector3();
  private teleports = -1;
  private wasFrozen = false;
  private speed = 0;
  private slideM_S = 0;
  private flightS = 0;
  private joltM_S = 0;
  private bumpWaitS = 0;
  /** How long until a fast plane's hit is known to be only a bump. */
  private doubtS = 0;

  constructor(vehicle: VehicleView) {
    this.vehicle = vehicle;
  }

  advance(context: TrackContext): void {
    const { vehicle } = this;
    this.hasJumped = !context.isSteady || vehicle.frozen || this.wasFrozen || vehicle.teleports !== this.teleports;
    if (this.hasJumped) this.catchUp();
    else if (context.dt > 0) this.travel(context);
    this.position.fromArray(vehicle.position);
    this.teleports = vehicle.teleports;
    this.wasFrozen = vehicle.frozen;
    this.speed = vehicle.speed;
  }

  private catchUp(): void {
    this.velocity.set(0, 0, 0);
    this.skid = 0;
    this.slideM_S = 0;
    this.joltM_S = 0;
    this.bumpWaitS = BUMP.restS;
    this.doubtS = 0;
    this.flightS = this.vehicle.airborne ? Number.MIN_VALUE : 0;
    this.isBoosting = this.vehicle.kind === 'car' && this.vehicle.speed > BOOST_M_S.until;
  }

  private travel(context: TrackContext): void {
    const { dt } = context;
    const { vehicle } = this;
    const share = 1 - Math.exp(-VELOCITY_EASE_PER_S * dt);
    const yaw = vehicle.rotation[1];
    measured.fromArray(vehicle.position).sub(this.position).divideScalar(dt);
    this.slideM_S += (measured.x * Math.cos(yaw) - measured.z * Math.sin(yaw) - this.slideM_S) * share;
    if (!vehicle.airborne && measured.lengthSq() > 0) this.surface = context.surfaces.at(vehicle.position);

    this.noteFlight(context);
    this.settleDoubt(context);
    this.noteBump(context);
    if (vehicle.kind === 'car') this.noteDriving(context);
    this.velocity.lerp(measured, share);
  }

  private noteFlight(context: TrackContext): void {
    const { airborne, kind, speed } = this.vehicle;
    const isLifting = airborne && this.flightS === 0;
    if (isLifting && kind === 'plane' && speed > TAKE_OFF_ABOVE_M_S) this.report(context, 'takeOff', 1);
    if (!airborne && this.flightS > LEAST_FLIGHT_S) {
      this.report(context, 'touchDown', clamp(-this.velocity.y / HARDEST_DROP_M_S, SOFTEST_TOUCH, 1));
    }
    this.flightS = airborne ? this.flightS + context.dt : 0;
  }

  private noteDriving(context: TrackContext): void {
    const { dt } = context;
    const { airborne, speed, rotation, driver } = this.vehicle;
    const levelSpeed = speed * Math.cos(rotation[0]);
    if (!this.isBoosting && !airborne && levelSpeed > BOOST_M_S.from) {
      this.isBoosting = true;
      this.report(context, 'boost', 1);
    }
    if (levelSpeed < BOOST_M_S.until) this.isBoosting = false;

    // Only one's own speed is exact. Another's also drops when snapshots come late.
    const isOwn = driver === context.view.me?.id;
    const isBraking = isOwn && speed > BRAKE_SKID.aboveM_S && this.speed - speed > BRAKE_SKID.fromM_S2 * dt;
    const slide = smoothstep(Math.abs(this.slideM_S), SKID_M_S.from, SKID_M_S.full);
    const skid = airborne ? 0 : Math.max(slide, isBraking ? BRAKE_SKID.level : 0);
    this.skid = MathUtils.damp(this.skid, skid, VELOCITY_EASE_PER_S, dt);
  }

  private noteBump(context: TrackContext): void {
    const { dt } = context;
    const lostM_S = Math.abs(this.speed) - Math.abs(this.vehicle.speed);
    this.joltM_S = Math.max(0, this.joltM_S + lostM_S - BUMP.beyondM_S2 * dt);
    this.bumpWaitS -= dt;
    if (this.joltM_S < BUMP.fromM_S) return;
    this.joltM_S = 0;
    if (this.bumpWaitS > 0 || !this.isTouching(context)) return;
    this.bumpWaitS = BUMP.restS;
    if (this.vehicle.kind === 'plane' && this.speed > CRASH.fromM_S) this.doubtS = CRASH.withinS;
    else this.reportBump(context);
  }

  private settleDoubt(context: TrackContext): void {
    if (this.doubtS <= 0) return;
    this.doubtS -= context.dt;
    if (this.doubtS <= 0 && this.vehicle.speed > CRASH.stoppedM_S) this.reportBump(context);
  }

  private reportBump(context: TrackContext): void {
    const strength = clamp(Math.abs(this.speed) / BUMP.hardestM_S, SOFTEST_TOUCH, 1);
    context.report('bump', this.reach(this.noseM, 0), strength, this.vehicle.scale);
  }

  /** A vehicle also stops dead when its snapshots do, so a bump needs something to have been hit. */
  private isTouching({ view }: TrackContext): boolean {
    const { position, scale } = this.vehicle;
    const { aheadM, besideM, heightM, radiusM } = FEELER;
    setPlace(from, position[0], position[1] + heightM * scale, position[2]);
    for (let side = -1; side <= 1; side++) {
      if (view.sweepBall(from, this.reach(this.noseM + aheadM, side * besideM), radiusM * scale) < 1) return true;
    }
    for (const other of view.vehicles.values()) {
      const gapM = Math.hypot(...position.map((value, axis) => value - (other.position[axis] as number)));
      if (other !== this.vehicle && gapM < NEIGHBOUR_M * (scale + other.scale)) return true;
    }
    return false;
  }

  private get noseM(): number {
    return VEHICLE_BODIES[this.vehicle.kind].boxes[0]?.halfSize[2] ?? 0;
  }

  /** A place at the bumper's height, in the direction that it was travelling. */
  private reach(aheadM: number, leftM: number): Vec3 {
    const { position, rotation, scale } = this.vehicle;
    const ahead = aheadM * scale * (this.speed < 0 ? -1 : 1);
    const left = leftM * scale;
    const sin = Math.sin(rotation[1]);
    const cos = Math.cos(rotation[1]);
    const y = position[1] + FEELER.heightM * scale - ahead * Math.sin(rotation[0]);
    return setPlace(to, position[0] + ahead * sin + left * cos, y, position[2] + ahead * cos - left * sin);
  }

  private report(context: TrackContext, kind: HappeningKind, strength: number): void {
    context.report(kind, this.vehicle.position, strength, this.vehicle.scale);
  }
}
