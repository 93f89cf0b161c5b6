import type { VehicleView } from '@wingyard/game';
import { MathUtils } from 'three';
import { type Look, wrapAngle } from '../input/look.ts';
import { type Aim, lagAfter } from './chase-camera.ts';

const HEADING_EASE_PER_S = 6;
/** The view tilts by a share of the vehicle's pitch, eased twice over so that bumps do not shake it. */
const TILT_SHARE = 0.6;
const TILT_EASE_PER_S = 4;
const MAX_TILT_RAD = 0.3;
const RECENTRE_AFTER_S = 1.2;
const RECENTRE_PER_S = 3.5;

/** Carries the look round with a vehicle, and brings it back behind the driver once they stop looking about. */
export class SeatLook {
  private seat: { vehicle: number; yaw: number; lagRad: number } | null = null;
  private readonly aim: Aim = { yaw: 0, pitch: 0, zoom: 1 };
  private easedOnceRad = 0;
  private tiltRad = 0;
  private turns = 0;
  /** Since the player last looked about. Infinite if they have not done so in this seat. */
  private stillS = Number.POSITIVE_INFINITY;

  /** Turns `look`, and gives the camera's aim. */
  follow(look: Look, vehicle: VehicleView | null, isDriver: boolean, dt: number): Aim {
    this.stillS = look.turns === this.turns ? this.stillS + dt : 0;
    this.turns = look.turns;
    if (vehicle) this.carry(look, vehicle, isDriver, dt);
    else this.seat = null;

    const goalRad = MathUtils.clamp((vehicle?.rotation[0] ?? 0) * TILT_SHARE, -MAX_TILT_RAD, MAX_TILT_RAD);
    this.easedOnceRad = MathUtils.damp(this.easedOnceRad, goalRad, TILT_EASE_PER_S, dt);
    this.tiltRad = MathUtils.damp(this.tiltRad, this.easedOnceRad, TILT_EASE_PER_S, dt);
    this.aim.yaw = look.yaw;
    this.aim.pitch = look.pitch + this.tiltRad;
    this.aim.zoom = look.zoom;
    return this.aim;
  }

  private carry(look: Look, { id, rotation }: VehicleView, isDriver: boolean, dt: number): void {
    const yaw = rotation[1];
    if (this.seat?.vehicle !== id) {
      this.seat = { vehicle: id, yaw, lagRad: 0 };
      this.stillS = Number.POSITIVE_INFINITY;
    }
    const turnedRad = wrapAngle(yaw - this.seat.yaw);
    const lagRad = lagAfter(this.seat.lagRad, turnedRad, HEADING_EASE_PER_S, dt);
    look.yaw = wrapAngle(look.yaw + turnedRad - (lagRad - this.seat.lagRad));
    this.seat.yaw = yaw;
    this.seat.lagRad = lagRad;

    // A passenger's look stays where they have put it.
    const recentres = isDriver ? this.stillS > RECENTRE_AFTER_S : this.stillS === Number.POSITIVE_INFINITY;
    if (recentres) look.easeTo(yaw - lagRad, 1 - Math.exp(-RECENTRE_PER_S * dt));
  }
}
