/** One walker or vehicle that roams the plaza: a square of rolling ground. Metres, seconds and radians. */

export const STEP_HZ = 60;
const STEP_S = 1 / STEP_HZ;
const TURN = 2 * Math.PI;
const WALK_SPEED = 2;
const RUN_SPEED = 6;
const JUMP_SPEED = 6;
const GRAVITY = 18;
const ANIMATIONS = { idle: 0, walk: 1, run: 2, jump: 3, drive: 4 };

export interface Temper {
  drives: boolean;
  /** The least and the most time between two choices of speed and heading. */
  patience: [number, number];
  /** Maps a random share to the next speed. */
  pickSpeed(share: number): number;
  /** The widest change of heading in one choice. */
  swerve: number;
  /** The most that an unsteady hand moves the aim in a step. */
  tremor: number;
  turnGain: number;
  topTurnRate: number;
  turnAcceleration: number;
  acceleration: number;
  jumpsPerSecond: number;
}

const walkOrRun = (share: number) => (share < 0.72 ? WALK_SPEED : RUN_SPEED);

const STROLLER: Temper = {
  drives: false,
  patience: [2, 6],
  pickSpeed: (share) => (share < 1 / 3 ? 0 : walkOrRun(share)),
  swerve: 2,
  tremor: 0,
  turnGain: 3,
  topTurnRate: 2.5,
  turnAcceleration: 15,
  acceleration: 20,
  jumpsPerSecond: 0.06,
};

const FIGHTER: Temper = {
  ...STROLLER,
  patience: [0.3, 1.2],
  pickSpeed: walkOrRun,
  tremor: 0.03,
  turnGain: 10,
  topTurnRate: 8,
  turnAcceleration: 100,
  acceleration: 50,
  jumpsPerSecond: 0.4,
};

const DRIVER: Temper = {
  drives: true,
  patience: STROLLER.patience,
  pickSpeed: (share) => 15 + 25 * share,
  swerve: 1,
  tremor: 0,
  turnGain: 2,
  topTurnRate: 1.2,
  turnAcceleration: 4,
  acceleration: 8,
  jumpsPerSecond: 0,
};

export const STYLES = {
  smooth: { walker: STROLLER, vehicle: DRIVER },
  twitchy: { walker: FIGHTER, vehicle: { ...DRIVER, patience: FIGHTER.patience } },
};

function groundHeight(x: number, z: number): number {
  const hills = 4 * Math.sin(x / 70) * Math.cos(z / 90);
  const ripples = 0.8 * Math.sin(x / 17 + z / 23);
  return 10 + hills + ripples;
}

function shortWay(angle: number): number {
  return angle - TURN * Math.round(angle / TURN);
}

function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

function approach(value: number, target: number, perSecond: number): number {
  return value + clamp(target - value, -perSecond * STEP_S, perSecond * STEP_S);
}

export class PlazaMover {
  private x: number;
  private y: number;
  private z: number;
  private yaw: number;
  private aim: number;
  private turnRate = 0;
  private speed = 0;
  private targetSpeed = 0;
  /** Null on the ground. */
  private climbRate: number | null = null;
  private secondsToChoice = 0;
  private readonly temper: Temper;
  private readonly size: number;
  private readonly random: () => number;

  constructor(temper: Temper, size: number, random: () => number) {
    this.temper = temper;
    this.size = size;
    this.random = random;
    this.x = this.between(0, size);
    this.z = this.between(0, size);
    this.y = groundHeight(this.x, this.z);
    this.yaw = shortWay(this.between(0, TURN));
    this.aim = this.yaw;
  }

  step(): void {
    this.secondsToChoice -= STEP_S;
    if (this.secondsToChoice <= 0) this.choose();
    if (this.targetSpeed > 0 && this.nearsEdge()) this.aim = Math.atan2(this.size / 2 - this.x, this.size / 2 - this.z);
    this.steer();
    this.travel();
    this.riseAndFall();
  }

  /** This mover's part of a frame. */
  values(): number[] {
    const { x, y, z, yaw } = this;
    if (!this.temper.drives) return [x, y, z, yaw, 0, 0, this.gait()];
    const lean = 0.006 * this.turnRate * this.speed;
    return [x, y, z, yaw, this.slopeToward(yaw), this.slopeToward(yaw + TURN / 4) - lean, ANIMATIONS.drive];
  }

  private between(low: number, high: number): number {
    return low + (high - low) * this.random();
  }

  private choose(): void {
    const { patience, pickSpeed, swerve } = this.temper;
    this.secondsToChoice = this.between(...patience);
    this.targetSpeed = pickSpeed(this.random());
    if (this.targetSpeed > 0) this.aim = this.yaw + this.between(-swerve, swerve);
  }

  private nearsEdge(): boolean {
    const ahead = this.temper.drives ? 1.2 * this.speed : 2;
    const point = [this.x + ahead * Math.sin(this.yaw), this.z + ahead * Math.cos(this.yaw)];
    return point.some((coordinate) => coordinate < 0 || coordinate > this.size);
  }

  private steer(): void {
    const { tremor, turnGain, topTurnRate, turnAcceleration } = this.temper;
    if (tremor > 0) this.aim += this.between(-tremor, tremor);
    const wanted = clamp(turnGain * shortWay(this.aim - this.yaw), -topTurnRate, topTurnRate);
    this.turnRate = approach(this.turnRate, this.targetSpeed > 0 ? wanted : 0, turnAcceleration);
    this.yaw = shortWay(this.yaw + this.turnRate * STEP_S);
  }

  private travel(): void {
    this.speed = approach(this.speed, this.targetSpeed, this.temper.acceleration);
    this.x = clamp(this.x + Math.sin(this.yaw) * this.speed * STEP_S, 0, this.size);
    this.z = clamp(this.z + Math.cos(this.yaw) * this.speed * STEP_S, 0, this.size);
  }

  private riseAndFall(): void {
    const canJump = !this.temper.drives && this.climbRate === null && this.targetSpeed > 0;
    if (canJump && this.random() < this.temper.jumpsPerSecond * STEP_S) this.climbRate = JUMP_SPEED;
    const ground = groundHeight(this.x, this.z);
    if (this.climbRate !== null) {
      this.climbRate -= GRAVITY * STEP_S;
      this.y += this.climbRate * STEP_S;
      if (this.y > ground) return;
    }
    this.climbRate = null;
    this.y = ground;
  }

  private slopeToward(heading: number): number {
    const east = Math.sin(heading);
    const north = Math.cos(heading);
    const rise = groundHeight(this.x + east, this.z + north) - groundHeight(this.x - east, this.z - north);
    return Math.atan(rise / 2);
  }

  private gait(): number {
    if (this.climbRate !== null) return ANIMATIONS.jump;
    if (this.speed < 0.1) return ANIMATIONS.idle;
    return this.speed < 3 ? ANIMATIONS.walk : ANIMATIONS.run;
  }
}
