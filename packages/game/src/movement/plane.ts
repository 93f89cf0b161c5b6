/** A plane's dealings with the ground: taxiing, lifting off, landing and crashing. */
import { approach, clamp, length2, lerp, smoothstep } from '../math/scalar.ts';
import { cos, sin } from '../math/trig.ts';
import { halfExtentM, SEA_LEVEL_M, type Terrain } from '../terrain/terrain.ts';
import { accelerate, FLARE_M, fly, hop, PLANE_SPEED_M_S } from './flight.ts';
import { STEP_SECONDS } from './grids.ts';
import { groundBelow, type Vicinity } from './ground.ts';
import { moveHull } from './hull.ts';
import { leftwardSpeed, roll, setGroundVelocity } from './rolling.ts';
import { readWheels, type Wheel } from './suspension.ts';
import { easeSteer, type VehicleControls } from './vehicle-controls.ts';
import { forwardSpeed, type VehicleState } from './vehicle-state.ts';

/** Meeting anything faster than this is a crash. A full dive at top speed is about 16.6 m/s. */
export const HARD_HIT_M_S = 12;
const CLIMB_OUT_STEPS = 120;

/** A plane this slow tumbles off things as a car does, until it has fallen far enough to glide. */
const STALLED_M_S = 3;
const LONG_FALL_M_S = 8;

const REVERSE_M_S = 4;
const BRAKE_M_S2 = 18;
const TAXI_RADIUS_PER_SCALE_M = 5;
const SLOW_TAXI_TURN_RAD_S = 1.2;
const FAST_TAXI_TURN_RAD_S = 0.5;
const MIN_STEERING_SPEED_M_S = 3;
const TURN_SHARE = 0.3;
const GRIP_SHARE = 0.3;
const MIN_GRIP_M_S = 0.05;
const EDGE_GAP_M = 1;

export function stepPlane(plane: VehicleState, controls: VehicleControls, vicinity: Vicinity): void {
  const wantsToFly = controls.forward > 0 && controls.climb >= 0;
  if (!plane.airborne && wantsToFly && forwardSpeed(plane) >= PLANE_SPEED_M_S.takeOff) {
    leaveGround(plane);
    plane.assistSteps = CLIMB_OUT_STEPS;
  }
  const impact = plane.airborne ? stepInAir(plane, controls, vicinity) : stepOnGround(plane, controls, vicinity);
  if (impact > HARD_HIT_M_S) plane.fate = 'crashed';
  keepWithinWorld(plane, vicinity.terrain);
}

/** Returns the hardest hit, in metres a second. */
function stepOnGround(plane: VehicleState, controls: VehicleControls, vicinity: Vicinity): number {
  const speed = forwardSpeed(plane);
  plane.steer = easeSteer(plane.steer, controls.right);
  plane.yawRate = lerp(plane.yawRate, taxiYawRate(plane, controls), TURN_SHARE);
  const slide = leftwardSpeed(plane);
  const left = approach(slide, 0, Math.max(MIN_GRIP_M_S, Math.abs(slide) * GRIP_SHARE));
  setGroundVelocity(plane, taxiSpeed(speed, controls), left);
  const { impact } = roll(plane, readWheels(plane, vicinity), vicinity);
  const gliding = forwardSpeed(plane) > STALLED_M_S || plane.velocity[1] < -LONG_FALL_M_S;
  if (plane.airborne && gliding) leaveGround(plane);
  else plane.airborne = false;
  return impact;
}

function taxiSpeed(speed: number, { forward, handbrake, empty }: VehicleControls): number {
  if (empty || handbrake || forward * speed < 0) return approach(speed, 0, BRAKE_M_S2 * STEP_SECONDS);
  return accelerate(speed, forward * (forward > 0 ? PLANE_SPEED_M_S.top : REVERSE_M_S));
}

/** The rate of turn that the steering asks for on the ground. */
export function taxiYawRate(plane: Readonly<VehicleState>, { forward }: VehicleControls): number {
  const speed = forwardSpeed(plane);
  const pulling = forward > 0 && speed >= 0;
  const pace = pulling ? Math.max(speed, forward * MIN_STEERING_SPEED_M_S) : speed;
  const fastest = lerp(SLOW_TAXI_TURN_RAD_S, FAST_TAXI_TURN_RAD_S, smoothstep(0, PLANE_SPEED_M_S.takeOff, pace));
  return -plane.steer * clamp(pace / (TAXI_RADIUS_PER_SCALE_M * plane.scale), -fastest, fastest);
}

/** Returns the hardest hit, in metres a second. */
function stepInAir(plane: VehicleState, controls: VehicleControls, vicinity: Vicinity): number {
  const heightM = heightOf(plane, vicinity);
  const attitude = fly(plane, controls, heightM, vicinity.terrain);
  const hopM = hop(plane, controls, heightM);
  const stays = controls.empty || controls.climb < 0 || controls.forward < 0;
  plane.assistSteps = stays ? 0 : Math.max(0, plane.assistSteps - 1);

  const { liftM, impact } = meetGround(plane, readWheels(plane, vicinity));
  const levelSpeed = length2(plane.velocity[0], plane.velocity[2]);
  const bumps = moveHull(plane, { liftM: hopM + liftM, attitude, pivot: 'wheels' }, vicinity);
  if (length2(plane.velocity[0], plane.velocity[2]) < levelSpeed) plane.airspeed = airspeedOf(plane);
  const landed = (liftM > 0 || bumps.floor) && plane.assistSteps === 0;
  if (landed || (bumps.wall && plane.airspeed < STALLED_M_S)) touchDown(plane);
  return Math.max(impact, bumps.impact);
}

/** Over ground, objects or the sea. Objects further down than `FLARE_M` are not seen. */
function heightOf({ position: [x, y, z], scale }: VehicleState, vicinity: Vicinity): number {
  return y - Math.max(SEA_LEVEL_M, groundBelow(vicinity, [x, y + scale, z], scale + FLARE_M).y);
}

/** The rise that keeps the wheels out of the ground during this step, and how hard they meet it. */
function meetGround(plane: VehicleState, wheels: Wheel[]): { liftM: number; impact: number } {
  let liftM = 0;
  let impact = 0;
  for (const wheel of wheels) {
    const closing = wheel.rise - plane.velocity[1];
    const depthM = wheel.compressionM + closing * STEP_SECONDS;
    if (!wheel.touching || depthM <= 0) continue;
    liftM = Math.max(liftM, depthM);
    impact = Math.max(impact, closing * wheel.levelness);
  }
  return { liftM, impact };
}

function airspeedOf(plane: VehicleState): number {
  return Math.min(PLANE_SPEED_M_S.top, forwardSpeed(plane) / cos(plane.pitch));
}

/** Carries the velocity over into flight. */
export function leaveGround(plane: VehicleState): void {
  plane.airborne = true;
  plane.airspeed = airspeedOf(plane);
  plane.sink = plane.airspeed * sin(plane.pitch) - plane.velocity[1];
  plane.pitchRate = 0;
  plane.rollRate = 0;
}

function touchDown(plane: VehicleState): void {
  Object.assign(plane, { airborne: false, airspeed: 0, sink: 0, hopM: 0, hopSteps: 0, assistSteps: 0 });
}

/** The last resort, for a taxiing plane or a world too small to turn in. */
function keepWithinWorld(plane: VehicleState, terrain: Terrain): void {
  const limitM = halfExtentM(terrain) - EDGE_GAP_M;
  const [x, y, z] = plane.position;
  plane.position = [clamp(x, -limitM, limitM), y, clamp(z, -limitM, limitM)];
}
