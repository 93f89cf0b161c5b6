/** How a vehicle sounds, from how it moves. */
import { MathUtils } from 'three';
import type { Motion } from '../effects/happening.ts';
import type { Surface } from '../effects/surface.ts';

const { lerp, smoothstep } = MathUtils;

/** The speeds at which a car's gears end, in metres a second. The last is past its boost. */
const GEARS_M_S = [9, 18, 36];
const CAR_HZ = { idle: 62, perGear: 16, sweep: 72 };
const PLANE_HZ = { idle: 58, top: 132 };
const PLANE_TOP_M_S = 60;
/** Wheels off the ground spin freely, and a plane races in a dive. */
const FREE_REV = 1.14;
const DIVE_REV_PER_RAD = 0.45;
const ROLLING: Record<Surface, number> = { grass: 0.8, sand: 1, hard: 0.5, water: 1.8 };

export class EngineNote {
  hz = 0;
  /** The rest are from 0 to about 1. */
  level = 0;
  /** How deeply the tone pulses. */
  throb = 0;
  /** Noise that pulses with it: a propeller's wash. */
  wash = 0;
  /** Of the tyres. */
  roll = 0;
  squeal = 0;

  follow(motion: Motion): this {
    const { kind, speed, airborne, driver, scale } = motion.vehicle;
    const pace = Math.abs(speed);
    if (kind === 'car') this.drive(motion, pace);
    else this.fly(motion, pace);
    this.hz /= scale ** 0.35;
    const isRoad = motion.surface === 'hard';
    this.roll = airborne ? 0 : ROLLING[motion.surface] * smoothstep(pace, 0, 25) + (isRoad ? 0 : 1.5 * motion.skid);
    this.squeal = isRoad ? motion.skid : 0.3 * motion.skid;
    if (driver === null) {
      this.level = 0;
      this.wash = 0;
    }
    return this;
  }

  private drive({ vehicle, isBoosting }: Motion, pace: number): void {
    let gear = 0;
    while (gear < GEARS_M_S.length - 1 && pace > (GEARS_M_S[gear] as number)) gear++;
    const fromM_S = gear === 0 ? 0 : (GEARS_M_S[gear - 1] as number);
    const revs = (pace - fromM_S) / ((GEARS_M_S[gear] as number) - fromM_S);
    this.hz = (CAR_HZ.idle + CAR_HZ.perGear * gear + CAR_HZ.sweep * revs) * (vehicle.airborne ? FREE_REV : 1);
    this.level = lerp(0.45, 1, smoothstep(pace, 0, 20));
    this.throb = lerp(0.45, 0.15, smoothstep(pace, 0, 12));
    this.wash = isBoosting ? 0.8 : 0.12 * this.level;
  }

  private fly({ vehicle }: Motion, pace: number): void {
    const effort = Math.sqrt(Math.min(1, pace / PLANE_TOP_M_S));
    this.hz = lerp(PLANE_HZ.idle, PLANE_HZ.top, effort) * (1 + DIVE_REV_PER_RAD * vehicle.rotation[0]);
    this.level = lerp(0.45, 0.9, effort);
    this.throb = lerp(0.7, 0.4, effort);
    this.wash = lerp(0.4, 1, effort);
  }
}
