import { cos, sin } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import { MAX_POSITION_M, roundAngle, roundPosition, roundScale, roundVelocity, roundWithin } from './grids.ts';
import {
  MAX_VEHICLE_SCALE,
  MIN_VEHICLE_SCALE,
  VEHICLE_KINDS,
  type VehicleKind,
  type VehiclePose,
} from './vehicle-kinds.ts';

export const VEHICLE_FATES = ['sound', 'crashed', 'sunk'] as const;

export type VehicleFate = (typeof VEHICLE_FATES)[number];

/** All that a vehicle's next step depends on. */
export interface VehicleState extends VehiclePose {
  id: number;
  kind: VehicleKind;
  scale: number;
  position: Vec3;
  velocity: Vec3;
  pitch: number;
  yaw: number;
  roll: number;
  /** In radians a second. */
  pitchRate: number;
  yawRate: number;
  rollRate: number;
  /** Eased, from `-MAX_STEER` (left) to `MAX_STEER`. */
  steer: number;
  /** A flying plane's speed along its nose, in metres a second. Otherwise 0. */
  airspeed: number;
  /** How much faster a flying plane descends than its pitch alone would make it, in metres a second. */
  sink: number;
  /** What is left to fly of an altitude step, in metres, and the steps left to do it in. */
  hopM: number;
  hopSteps: number;
  /** Steps left of a plane's climb from the ground, or of a car's roll back onto its wheels. */
  assistSteps: number;
  /** Steps for which it has stood all but still. */
  calmSteps: number;
  airborne: boolean;
  /** Once this is not `sound`, the vehicle moves no more. */
  fate: VehicleFate;
  /** Rises by one, modulo 8, whenever the vehicle is moved at once. No step does that. */
  teleports: number;
}

/** The largest value of each whole-number field, and the largest size of each other one. */
export const VEHICLE_LIMITS = Object.freeze({
  turnRate: 8,
  steer: 2,
  speed: 64,
  hopM: 8,
  hopSteps: 18,
  assistSteps: 127,
  calmSteps: 120,
});

export type VehicleSpawn = Pick<VehiclePose, 'kind' | 'scale' | 'position' | 'yaw'> & { id: number };

/** A level vehicle at rest. It settles onto whatever is under it. Throws if the pose is not a vehicle's. */
export function spawnVehicle({ id, kind, scale, position, yaw }: VehicleSpawn): VehicleState {
  checkPose(id, { kind, scale, position, pitch: 0, yaw, roll: 0 });
  return {
    id,
    kind,
    scale: roundScale(scale),
    position: roundPosition(position),
    velocity: [0, 0, 0],
    pitch: 0,
    yaw: roundAngle(yaw),
    roll: 0,
    pitchRate: 0,
    yawRate: 0,
    rollRate: 0,
    steer: 0,
    airspeed: 0,
    sink: 0,
    hopM: 0,
    hopSteps: 0,
    assistSteps: 0,
    calmSteps: 0,
    airborne: false,
    fate: 'sound',
    teleports: 0,
  };
}

/** With a velocity of its own. Written out, since a spread is several times slower. */
export function copyVehicle(state: Readonly<VehicleState>): VehicleState {
  return {
    id: state.id,
    kind: state.kind,
    scale: state.scale,
    position: state.position,
    velocity: [state.velocity[0], state.velocity[1], state.velocity[2]],
    pitch: state.pitch,
    yaw: state.yaw,
    roll: state.roll,
    pitchRate: state.pitchRate,
    yawRate: state.yawRate,
    rollRate: state.rollRate,
    steer: state.steer,
    airspeed: state.airspeed,
    sink: state.sink,
    hopM: state.hopM,
    hopSteps: state.hopSteps,
    assistSteps: state.assistSteps,
    calmSteps: state.calmSteps,
    airborne: state.airborne,
    fate: state.fate,
    teleports: state.teleports,
  };
}

/** Along its heading and over the ground, in metres a second. Negative in reverse. */
export function forwardSpeed({ velocity, yaw }: Pick<VehicleState, 'velocity' | 'yaw'>): number {
  return velocity[0] * sin(yaw) + velocity[2] * cos(yaw);
}

/** Puts every number on the wire's grids. */
export function roundVehicle(vehicle: VehicleState): void {
  const { turnRate, steer, speed, hopM } = VEHICLE_LIMITS;
  vehicle.position = roundPosition(vehicle.position);
  vehicle.velocity = roundVelocity(vehicle.velocity);
  vehicle.pitch = roundAngle(vehicle.pitch);
  vehicle.yaw = roundAngle(vehicle.yaw);
  vehicle.roll = roundAngle(vehicle.roll);
  vehicle.pitchRate = roundWithin(vehicle.pitchRate, turnRate);
  vehicle.yawRate = roundWithin(vehicle.yawRate, turnRate);
  vehicle.rollRate = roundWithin(vehicle.rollRate, turnRate);
  vehicle.steer = roundWithin(vehicle.steer, steer);
  vehicle.airspeed = roundWithin(vehicle.airspeed, speed);
  vehicle.sink = roundWithin(vehicle.sink, speed);
  vehicle.hopM = roundWithin(vehicle.hopM, hopM);
}

export function checkPose(id: number, { kind, scale, position, pitch, yaw, roll }: VehiclePose): void {
  if (!Number.isInteger(id)) throw new RangeError(`A vehicle's id must be a whole number, not ${id}.`);
  if (!VEHICLE_KINDS.includes(kind)) {
    throw new RangeError(`Vehicle ${id} is of kind ${kind}; it needs one of: ${VEHICLE_KINDS.join(', ')}.`);
  }
  if (!(scale >= MIN_VEHICLE_SCALE && scale <= MAX_VEHICLE_SCALE)) {
    throw new RangeError(
      `Vehicle ${id} has scale ${scale}; it needs from ${MIN_VEHICLE_SCALE} to ${MAX_VEHICLE_SCALE}.`,
    );
  }
  if (!position.every((value) => Math.abs(value) <= 2 * MAX_POSITION_M)) {
    throw new RangeError(`Vehicle ${id} has position [${position}]; the limit is ±${2 * MAX_POSITION_M} m.`);
  }
  if (!Number.isFinite(pitch + yaw + roll)) {
    throw new RangeError(`Vehicle ${id} has pitch ${pitch}, yaw ${yaw} and roll ${roll}; it needs finite angles.`);
  }
}
