/**
 * The motion that the coder is trained on: movers of random size, agility and manner, sampled at 5 to 60 Hz.
 * It uses only arithmetic that every engine rounds alike, so the same seed always trains the same table.
 */

const STEP_HZ = 60;
const STEP_S = 1 / STEP_HZ;
/** Repeats weight the draw toward the default send rate and its far tier. */
const SAMPLE_RATES_HZ = [5, 5, 10, 20, 20, 20, 20, 20, 30, 60];
const SAMPLES_PER_LANE = 300;
const CM_PER_M = 100;
const DEGREES_PER_TURN = 360;

type Between = (low: number, high: number) => number;

interface Manner {
  topSpeed: number;
  acceleration: number;
  /** In turns a second. */
  topTurnRate: number;
  /** How fast the heading closes on its aim, per second. */
  turnGain: number;
  /** True when speed eases toward its target, false when it changes at a constant rate. */
  eases: boolean;
  secondsPerChoice: number;
  restShare: number;
  jumpsPerSecond: number;
  gravity: number;
  /** How far an unsteady hand moves the aim each step, in turns. */
  tremor: number;
  slope: number;
  hillLength: number;
}

function randomRange(seed: number): Between {
  let state = seed;
  return (low, high) => {
    state = (state * 48_271) % 2_147_483_647;
    return low + ((high - low) * state) / 2_147_483_647;
  };
}

/** The sine of an angle in turns, to within 0.0002. */
function sine(turns: number): number {
  const nearest = turns - Math.round(turns);
  const folded = Math.abs(nearest) > 0.25 ? Math.sign(nearest) / 2 - nearest : nearest;
  const radians = 2 * Math.PI * folded;
  const square = radians * radians;
  return radians * (1 - (square / 6) * (1 - (square / 20) * (1 - square / 42)));
}

function limit(value: number, most: number): number {
  return Math.max(-most, Math.min(most, value));
}

function drawManner(between: Between): Manner {
  const chance = (share: number) => between(0, 1) < share;
  const isMachine = chance(0.25);
  const agility = between(1, 2.2) * between(1, 2.2);
  return {
    topSpeed: isMachine ? between(8, 70) : between(1, 10),
    acceleration: (isMachine ? between(1, 6) : between(5, 20)) * agility,
    topTurnRate: (isMachine ? between(0.03, 0.12) : between(0.15, 0.5)) * agility,
    turnGain: (isMachine ? between(0.5, 1.5) : between(1, 4)) * agility,
    eases: chance(0.3),
    secondsPerChoice: between(2, 14) / (isMachine ? agility : agility * agility),
    restShare: chance(0.7) ? between(0, 0.4) : 0,
    jumpsPerSecond: !isMachine && chance(0.6) ? between(0, 0.3) : 0,
    gravity: between(9, 30),
    tremor: !isMachine && chance(0.25) ? between(0, 0.01) : 0,
    slope: chance(0.8) ? between(0, 0.5) * between(0, 0.5) : 0,
    hillLength: between(40, 500),
  };
}

class Mover {
  private x = 0;
  private y = 0;
  private z = 0;
  private heading = 0;
  private aim = 0;
  private turnRate = 0;
  private speed = 0;
  private targetSpeed = 0;
  private climbRate = 0;
  private airborne = false;
  private readonly between: Between;
  private readonly manner: Manner;

  constructor(between: Between) {
    this.between = between;
    this.manner = drawManner(between);
    this.choose();
  }

  /** Position in centimetres and heading in degrees. */
  levels(): number[] {
    const position = [this.x, this.y, this.z].map((metres) => metres * CM_PER_M);
    return [...position, this.heading * DEGREES_PER_TURN].map(Math.round);
  }

  step(): void {
    if (this.happens(1 / this.manner.secondsPerChoice)) this.choose();
    this.steer();
    this.travel();
    this.followGround();
  }

  private happens(timesPerSecond: number): boolean {
    return this.between(0, 1) < timesPerSecond * STEP_S;
  }

  private choose(): void {
    const rests = this.between(0, 1) < this.manner.restShare;
    if (rests) this.targetSpeed = 0;
    else if (this.targetSpeed === 0 || this.between(0, 1) < 0.6) {
      this.targetSpeed = this.manner.topSpeed * this.between(0.25, 1);
    }
    if (!rests && this.between(0, 1) < 0.8) this.aim = this.heading + this.between(-0.4, 0.4);
  }

  private steer(): void {
    const { tremor, turnGain, topTurnRate } = this.manner;
    this.aim += this.between(-tremor, tremor);
    const wanted = limit((this.aim - this.heading) * turnGain, topTurnRate);
    this.turnRate += limit(wanted - this.turnRate, 3 * turnGain * topTurnRate * STEP_S);
    this.heading += this.turnRate * STEP_S;
  }

  private travel(): void {
    const { acceleration, eases, topSpeed } = this.manner;
    const gap = this.targetSpeed - this.speed;
    const easedShare = Math.min(1, (2 * acceleration * STEP_S) / topSpeed);
    this.speed += eases ? gap * easedShare : limit(gap, acceleration * STEP_S);
    this.x += sine(this.heading) * this.speed * STEP_S;
    this.z += sine(this.heading + 0.25) * this.speed * STEP_S;
  }

  private followGround(): void {
    const { slope, hillLength, gravity, jumpsPerSecond } = this.manner;
    const waves = sine(this.x / hillLength) + sine(this.z / (1.4 * hillLength));
    const ground = (slope * hillLength * waves) / (2 * Math.PI);
    if (!this.airborne && this.happens(jumpsPerSecond)) {
      this.airborne = true;
      this.climbRate = gravity * this.between(0.2, 0.6);
    }
    this.climbRate -= this.airborne ? gravity * STEP_S : 0;
    this.y += this.climbRate * STEP_S;
    this.airborne &&= this.y > ground;
    if (!this.airborne) this.y = ground;
  }
}

/** The levels of every lane of `moverCount` movers, as one series a lane. Angles are left unwrapped. */
export function* trainingLanes(moverCount: number, seed: number): Generator<number[]> {
  const between = randomRange(seed);
  for (let made = 0; made < moverCount; made++) {
    const mover = new Mover(between);
    const stepsPerSample = STEP_HZ / (SAMPLE_RATES_HZ[made % SAMPLE_RATES_HZ.length] as number);
    const samples = Array.from({ length: SAMPLES_PER_LANE }, () => {
      for (let step = 0; step < stepsPerSample; step++) mover.step();
      return mover.levels();
    });
    for (const lane of mover.levels().keys()) yield samples.map((levels) => levels[lane] as number);
  }
}
