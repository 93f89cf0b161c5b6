/** A plane in the air. It goes where its nose points, and each angle eases toward a bounded target, so it cannot flip. */
import { approach, clamp, lerp, smoothstep } from '../math/scalar.ts';
import { atan2, cos, sin, wrapAngle } from '../math/trig.ts';
import { halfExtentM, type Terrain } from '../terrain/terrain.ts';
import { MAX_STEER } from './controls.ts';
import { STEP_SECONDS } from './grids.ts';
import type { Attitude } from './hull.ts';
import { easeSteer, type VehicleControls } from './vehicle-controls.ts';
import { VEHICLE_LIMITS, type VehicleState } from './vehicle-state.ts';

export const PLANE_SPEED_M_S = Object.freeze({ glide: 18, takeOff: 25, top: 60 });
export const CEILING_M = 500;
const CEILING_FADE_M = 40;
const THRUST_M_S2 = 10;
const DRAG_M_S2 = 8;
const AIR_BRAKE_M_S2 = 18;

const PITCH_RAD = 0.28;
const CLIMB_OUT_PITCH_RAD = 0.24;
/** What an ease at 3.5 per second covers in one step: 1 - e^(-3.5 / 60). */
const PITCH_SHARE = 0.056665;
const MIN_ANGLE_CHANGE_RAD = 0.0001;
const BANK_RAD = 0.45;
const BANK_SHARE = 0.15;
const TURN_RAD_S = 0.85;

const SINK_M_S = Object.freeze({ flare: 1.8, glide: 5, braking: 8, stall: 10 });
const SINK_SHARE = 0.07;
const MIN_SINK_CHANGE_M_S = 0.005;
/** Below this height a sinking plane eases its descent. */
export const FLARE_M = 7;

const HOP_M = 1.8;
const MIN_HOP_HEIGHT_M = 1.5;

/** This far from the edge the steering starts to be taken over, and by the given share of that it wholly is. */
const EDGE_MARGIN_M = 150;
const EDGE_TAKEOVER_SHARE = 0.85;
const HOMEWARD_RAD = 0.6;

/** Sets the velocity and the steering for one step, and returns the attitude to take. */
export function fly(plane: VehicleState, controls: VehicleControls, heightM: number, terrain: Terrain): Attitude {
  plane.steer = easeSteer(plane.steer, steerWithinWorld(plane, controls.right, terrain));
  plane.airspeed = changeAirspeed(plane.airspeed, controls.forward);
  plane.sink = ease(plane.sink, sinkRate(plane.airspeed, controls, heightM), SINK_SHARE, MIN_SINK_CHANGE_M_S);
  plane.yawRate = -plane.steer * TURN_RAD_S;
  const pitch = ease(plane.pitch, wantedPitch(plane, controls), PITCH_SHARE, MIN_ANGLE_CHANGE_RAD);
  const roll = ease(plane.roll, plane.steer * BANK_RAD, BANK_SHARE, MIN_ANGLE_CHANGE_RAD);
  const yaw = plane.yaw + plane.yawRate * STEP_SECONDS;
  const level = plane.airspeed * cos(pitch);
  plane.velocity = [level * sin(yaw), plane.airspeed * sin(pitch) - plane.sink, level * cos(yaw)];
  return { pitch, yaw, roll };
}

/** The rise that altitude steps bring in this step. It starts and ends gently. */
export function hop(plane: VehicleState, { stepUp, stepDown }: VehicleControls, heightM: number): number {
  const { hopSteps: allSteps, hopM: mostM } = VEHICLE_LIMITS;
  if (stepUp !== stepDown) {
    plane.hopM = clamp(plane.hopM + (stepUp ? HOP_M : -HOP_M), -mostM, mostM);
    plane.hopSteps = allSteps;
  }
  const left = plane.hopSteps;
  if (left === 0) return 0;
  plane.hopM = clamp(plane.hopM, Math.min(0, MIN_HOP_HEIGHT_M - heightM), Math.max(0, CEILING_M - plane.position[1]));
  // The speed follows a parabola. This is its next slice, as a share of all that are left.
  const riseM = (plane.hopM * 6 * (allSteps + 1 - left)) / ((left + 1) * (3 * allSteps + 2 - 2 * left));
  plane.hopM -= riseM;
  plane.hopSteps--;
  return riseM;
}

export function accelerate(speed: number, target: number): number {
  return approach(speed, target, (speed < target ? THRUST_M_S2 : DRAG_M_S2) * STEP_SECONDS);
}

/** The minimum change gets there exactly, where rounding would stop a pure ease short. */
function ease(value: number, target: number, share: number, minChange: number): number {
  return approach(value, target, Math.max(minChange, Math.abs(target - value) * share));
}

function changeAirspeed(airspeed: number, throttle: number): number {
  const { glide, top } = PLANE_SPEED_M_S;
  if (throttle >= 0 || airspeed < glide) return accelerate(airspeed, Math.max(glide, throttle * top));
  return approach(airspeed, glide, lerp(DRAG_M_S2, AIR_BRAKE_M_S2, -throttle) * STEP_SECONDS);
}

function sinkRate(airspeed: number, { forward }: VehicleControls, heightM: number): number {
  const { glide, takeOff } = PLANE_SPEED_M_S;
  const gliding = lerp(SINK_M_S.glide, SINK_M_S.braking, Math.max(0, -forward));
  const flared = lerp(SINK_M_S.flare, gliding, smoothstep(1, FLARE_M, heightM));
  return lerp(flared * smoothstep(takeOff, glide, airspeed), SINK_M_S.stall, smoothstep(glide, 0, airspeed));
}

function wantedPitch(plane: VehicleState, { climb }: VehicleControls): number {
  if (climb < 0) return climb * PITCH_RAD;
  const room = clamp((CEILING_M - plane.position[1]) / CEILING_FADE_M, 0, 1);
  return room * Math.max(climb * PITCH_RAD, plane.assistSteps > 0 ? CLIMB_OUT_PITCH_RAD : 0);
}

function steerWithinWorld({ position: [x, , z], yaw }: VehicleState, wanted: number, terrain: Terrain): number {
  const edgeM = halfExtentM(terrain);
  const marginM = Math.min(EDGE_MARGIN_M, edgeM / 2);
  const nearness = smoothstep(marginM, marginM * EDGE_TAKEOVER_SHARE, edgeM - Math.max(Math.abs(x), Math.abs(z)));
  if (nearness === 0) return wanted;
  const toMiddle = wrapAngle(atan2(-x, -z) - yaw);
  const astray = smoothstep(HOMEWARD_RAD, 2 * HOMEWARD_RAD, Math.abs(toMiddle));
  return lerp(wanted, -Math.sign(toMiddle) * MAX_STEER, nearness * astray);
}
