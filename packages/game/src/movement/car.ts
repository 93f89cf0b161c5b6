/** Arcade handling: the steering sets a rate of turn, and the tyres swing the velocity round after the heading. */
import { approach, clamp, length2, lerp, smoothstep } from '../math/scalar.ts';
import { atan2, sin } from '../math/trig.ts';
import { STEP_SECONDS } from './grids.ts';
import type { Vicinity } from './ground.ts';
import { leftwardSpeed, roll, setGroundVelocity } from './rolling.ts';
import { readWheels, type Wheel } from './suspension.ts';
import { easeSteer, type VehicleControls } from './vehicle-controls.ts';
import { forwardSpeed, type VehicleState } from './vehicle-state.ts';

export const CAR_SPEED_M_S = Object.freeze({ reverse: 10, top: 28, boosted: 35 });
/** Up a steep ramp, speed over the ground is traded for height instead of being added to. */
const MAX_CLIMBING_SPEED_M_S = 37;
const ENGINE_M_S2 = Object.freeze({ reverse: 11, top: 15, boosted: 21 });
/** The share of its pull that the engine has lost by top speed. */
const ENGINE_FADE = 0.65;
const SLOWING_M_S2 = Object.freeze({ coast: 6, handbrake: 10, brake: 28, scrape: 16 });
const HILL_M_S2 = 12;

/** The tightest circle's radius is the first of these, and the second for each unit of scale. */
const TURN_RADIUS_M = 2.5;
const TURN_RADIUS_PER_SCALE_M = 2.5;
const SLOW_TURN_RAD_S = 1.9;
const FAST_TURN_RAD_S = 0.95;
/** Under throttle a car steers as if it went this fast, so it can turn away from a wall without reversing. */
const MIN_STEERING_SPEED_M_S = 4;
const DRIFT_TURN_FACTOR = 1.4;
const TURN_SHARE = 0.3;
const AIR_TURN_SHARE = 0.05;
/** How quickly the tyres stop a sideways slide. */
const GRIP_PER_S = Object.freeze({ rolling: 9, drifting: 2.8, air: 0.8 });
const MIN_GRIP_M_S2 = 3;
/** The share of a slide's energy that the tyres turn into speed ahead. */
const SLIDE_RECOVERY = 0.85;

/** Beyond this roll the wheels carry nothing. */
const OVERTURNED_RAD = 1.1;
const AIR_LEVELLING_PER_S2 = 9;
const AIR_PITCH_DAMPING_PER_S = 5;
const AIR_ROLL_DAMPING_PER_S = 2.5;
/** In a jump the nose follows this share of the path's slope. */
const ARC_SHARE = 0.5;
const MIN_ARC_SPEED_M_S = 10;

const RIGHTING_STEPS = 32;
const RIGHTING_HOP_M_S = 6.5;

export function stepCar(car: VehicleState, controls: VehicleControls, vicinity: Vicinity): void {
  const overturned = Math.abs(car.roll) > OVERTURNED_RAD;
  const wheels = overturned || car.assistSteps > 0 ? [] : readWheels(car, vicinity);
  car.steer = easeSteer(car.steer, controls.right);
  if (controls.upright && isStranded(car, wheels)) startRighting(car);

  if (car.assistSteps > 0) right(car);
  else if (car.airborne) soar(car, controls, overturned);
  else if (overturned) scrape(car);
  else drive(car, controls);
  roll(car, car.assistSteps > 0 ? [] : wheels, vicinity);
  limitClimbingSpeed(car);
}

function drive(car: VehicleState, controls: VehicleControls): void {
  turn(car, controls, TURN_SHARE);
  const [ahead, left] = grip(car, controls.handbrake ? GRIP_PER_S.drifting : GRIP_PER_S.rolling);
  setGroundVelocity(car, changeSpeed(ahead, car.pitch, controls), approach(left, 0, MIN_GRIP_M_S2 * STEP_SECONDS));
}

function changeSpeed(speed: number, pitch: number, controls: VehicleControls): number {
  const { forward, run, handbrake, empty } = controls;
  const slow = (rate: number, to = 0) => approach(speed, to, rate * STEP_SECONDS);
  if (empty) return slow(SLOWING_M_S2.brake);
  if (forward * speed < 0) return slow(lerp(SLOWING_M_S2.coast, SLOWING_M_S2.brake, Math.abs(forward)));
  if (forward === 0) return slow(SLOWING_M_S2.coast + (handbrake ? SLOWING_M_S2.handbrake : 0));
  // A finger's throttle stays on, so the handbrake has to win over it.
  if (handbrake) return slow(SLOWING_M_S2.coast);

  const forwardGear = run ? 'boosted' : 'top';
  const gear = forward < 0 ? 'reverse' : forwardGear;
  const target = forward * CAR_SPEED_M_S[gear];
  if (Math.abs(speed) > Math.abs(target)) return slow(SLOWING_M_S2.coast, target);
  const pull = ENGINE_M_S2[gear] * (1 - (ENGINE_FADE * Math.abs(speed)) / CAR_SPEED_M_S[gear]);
  const net = pull - Math.sign(forward) * HILL_M_S2 * sin(pitch);
  return net > 0 ? slow(net, target) : slow(-net);
}

function turn(car: VehicleState, controls: VehicleControls, share: number): void {
  car.yawRate = lerp(car.yawRate, carYawRate(car, controls), share);
}

/** The rate of turn that the steering asks for. On the ground, the car reaches it within a few steps. */
export function carYawRate(car: Readonly<VehicleState>, { forward, handbrake }: VehicleControls): number {
  const speed = forwardSpeed(car);
  const pulling = forward * speed >= 0 && Math.abs(speed) < Math.abs(forward) * MIN_STEERING_SPEED_M_S;
  const pace = pulling ? forward * MIN_STEERING_SPEED_M_S : speed;
  const overGround = length2(car.velocity[0], car.velocity[2]);
  const fastest = lerp(SLOW_TURN_RAD_S, FAST_TURN_RAD_S, smoothstep(0, CAR_SPEED_M_S.boosted, overGround));
  const rate = clamp(pace / (TURN_RADIUS_M + TURN_RADIUS_PER_SCALE_M * car.scale), -fastest, fastest);
  return -car.steer * rate * (handbrake ? DRIFT_TURN_FACTOR : 1);
}

/** The speeds ahead and to the left after one step of the tyres' grip. */
function grip(car: VehicleState, perSecond: number): [number, number] {
  const ahead = forwardSpeed(car);
  const slide = leftwardSpeed(car);
  if (ahead === 0 && slide === 0) return [0, 0];
  const left = slide * (1 - perSecond * STEP_SECONDS);
  const recovered = (SLIDE_RECOVERY * (slide * slide - left * left) * Math.abs(ahead)) / length2(ahead, slide);
  return [Math.sign(ahead) * Math.sqrt(ahead * ahead + recovered), left];
}

/** In the air a car steers a little, and levels itself unless it has already gone over. */
function soar(car: VehicleState, controls: VehicleControls, overturned: boolean): void {
  turn(car, controls, AIR_TURN_SHARE);
  const [ahead, left] = grip(car, GRIP_PER_S.air);
  setGroundVelocity(car, ahead, left);
  const path = atan2(car.velocity[1], Math.max(MIN_ARC_SPEED_M_S, Math.abs(ahead)));
  const pitchGap = ARC_SHARE * path * clamp(ahead / MIN_ARC_SPEED_M_S, -1, 1) - car.pitch;
  const rollGap = overturned ? 0 : -car.roll;
  car.pitchRate += (AIR_LEVELLING_PER_S2 * pitchGap - AIR_PITCH_DAMPING_PER_S * car.pitchRate) * STEP_SECONDS;
  car.rollRate += (AIR_LEVELLING_PER_S2 * rollGap - AIR_ROLL_DAMPING_PER_S * car.rollRate) * STEP_SECONDS;
}

function scrape(car: VehicleState): void {
  const [x, y, z] = car.velocity;
  const speed = length2(x, z);
  const kept = speed > 0 ? approach(speed, 0, SLOWING_M_S2.scrape * STEP_SECONDS) / speed : 0;
  car.velocity = [x * kept, y, z * kept];
  car.yawRate = lerp(car.yawRate, 0, TURN_SHARE);
}

/** On its side, on its roof or on its belly. A falling car is not, or pressing again and again would make it fly. */
function isStranded(car: VehicleState, wheels: Wheel[]): boolean {
  const stuck = !car.airborne || Math.abs(car.velocity[1]) + length2(car.velocity[0], car.velocity[2]) === 0;
  return stuck && car.assistSteps === 0 && wheels.filter((wheel) => wheel.touching).length < 3;
}

function startRighting(car: VehicleState): void {
  car.assistSteps = RIGHTING_STEPS;
  car.velocity = [car.velocity[0], RIGHTING_HOP_M_S, car.velocity[2]];
}

/** Rolls level by the end of the hop, slowing as it gets there. */
function right(car: VehicleState): void {
  const perSecond = 2 / ((car.assistSteps + 1) * STEP_SECONDS);
  car.pitchRate = -car.pitch * perSecond;
  car.rollRate = -car.roll * perSecond;
  car.yawRate = 0;
  car.assistSteps--;
}

function limitClimbingSpeed(car: VehicleState): void {
  const [x, y, z] = car.velocity;
  const speed = length2(length2(x, z), Math.max(0, y));
  if (speed <= MAX_CLIMBING_SPEED_M_S) return;
  const kept = MAX_CLIMBING_SPEED_M_S / speed;
  car.velocity = [x * kept, y > 0 ? y * kept : y, z * kept];
}
