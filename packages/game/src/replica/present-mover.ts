import type { CorrectableMover, MotionState } from '@wingyard/net';
import type { Quaternion } from '../math/quaternion.ts';
import { clamp, lerp } from '../math/scalar.ts';
import { wrapAngle } from '../math/trig.ts';
import { AXES, type Vec3 } from '../math/vector.ts';
import type { Controls } from '../movement/controls.ts';
import { STEP_SECONDS } from '../movement/grids.ts';
import { leftwardSpeed, setGroundVelocity } from '../movement/rolling.ts';
import { stepVehicle } from '../movement/vehicle.ts';
import { rotationOf } from '../movement/vehicle-boxes.ts';
import { forwardSpeed, type VehicleState } from '../movement/vehicle-state.ts';
import type { Collision } from '../physics/collision.ts';
import type { PresentTuning } from './present-tuning.ts';

/** A vehicle that stopped sooner than was guessed goes back no faster than this, which does not look like reversing. */
const CREEP_M_S = 0.4;
const MOST_OF_TRAVEL = 0.75;
const ANGLES = ['pitch', 'yaw', 'roll'] as const;

/**
 * A vehicle's step function, as something that `MoverCorrection` can steer. What that asks for sets in gradually: news
 * of a turn comes a round trip late, and acting on all of it in one step would be a jolt.
 */
export class VehicleMover implements CorrectableMover {
  state: VehicleState;
  /** The coming step's nudge as asked for, then smoothed once, then twice, which leaves no step in acceleration. */
  private readonly askedNudge: Vec3 = [0, 0, 0];
  private readonly risingNudge: Vec3 = [0, 0, 0];
  private readonly smoothNudge: Vec3 = [0, 0, 0];
  /** Likewise for the change of each of the `ANGLES`. */
  private readonly askedTurn: Vec3 = [0, 0, 0];
  private readonly smoothTurn: Vec3 = [0, 0, 0];
  /** The relayed steering, smoothed. */
  private right: number;

  constructor(state: VehicleState) {
    this.state = state;
    this.right = state.steer;
  }

  read(): MotionState {
    return motionOf(this.state);
  }

  place({ position, rotation, velocity }: MotionState): void {
    const [pitch, yaw, roll] = anglesOf(rotation);
    this.state = { ...this.state, position, velocity, pitch, yaw, roll };
    for (const part of [this.risingNudge, this.smoothNudge, this.smoothTurn]) part.fill(0);
  }

  nudge(offset: Vec3): void {
    for (const axis of AXES) this.askedNudge[axis] = offset[axis];
  }

  setRotation(rotation: Quaternion): void {
    const angles = anglesOf(rotation);
    for (const axis of AXES) this.askedTurn[axis] = wrapAngle(angles[axis] - this.state[ANGLES[axis]]);
  }

  /** `target` is the forecast for the same moment as `state`, or null to run with no help from it. */
  step(target: VehicleState | null, controls: Controls | null, collision: Collision, tuning: PresentTuning): void {
    this.smoothCorrection(shareOf(tuning.onsetGain));
    // A parked vehicle's step would ignore the nudge.
    const start: VehicleState = { ...this.state, calmSteps: 0 };
    turnWithVelocity(start, this.smoothTurn);
    if (target) matchMotion(start, target, shareOf(tuning.velocityGain));
    const mayReverse = target !== null && forwardSpeed(target) < -CREEP_M_S;
    const nudge = mayReverse ? this.smoothNudge : withoutReversing(this.smoothNudge, start);
    this.right = lerp(this.right, controls?.right ?? 0, shareOf(tuning.steeringGain));
    this.state = stepVehicle(start, controls && { ...controls, right: this.right }, collision, nudge);
  }

  private smoothCorrection(share: number): void {
    for (const axis of AXES) {
      this.risingNudge[axis] = lerp(this.risingNudge[axis], this.askedNudge[axis], share);
      this.smoothNudge[axis] = lerp(this.smoothNudge[axis], this.risingNudge[axis], share);
      this.smoothTurn[axis] = lerp(this.smoothTurn[axis], this.askedTurn[axis], share);
    }
    this.askedNudge.fill(0);
    this.askedTurn.fill(0);
  }
}

export function motionOf(state: Readonly<VehicleState>): MotionState {
  const { position, velocity, yawRate } = state;
  return {
    position: [...position],
    rotation: rotationOf(state),
    velocity: [...velocity],
    angularVelocity: [0, yawRate, 0],
  };
}

function shareOf(gainPerS: number): number {
  return 1 - Math.exp(-gainPerS * STEP_SECONDS);
}

/** Undoes `rotationOf`, and gives the `ANGLES`. */
function anglesOf([x, y, z, w]: Quaternion): Vec3 {
  const pitch = Math.asin(clamp(2 * (y * z - w * x), -1, 1));
  const yaw = Math.atan2(2 * (x * z + w * y), 1 - 2 * (x * x + y * y));
  const roll = Math.atan2(2 * (x * y + w * z), 1 - 2 * (x * x + z * z));
  return [pitch, yaw, roll];
}

/** The velocity turns too, or a car would skid and lose speed. */
function turnWithVelocity(vehicle: VehicleState, turn: Readonly<Vec3>): void {
  const ahead = forwardSpeed(vehicle);
  const left = leftwardSpeed(vehicle);
  for (const axis of AXES) vehicle[ANGLES[axis]] += turn[axis];
  setGroundVelocity(vehicle, ahead, left);
}

/** Correction steers only a mover's pose. The rest of what its step depends on nears the target's here. */
function matchMotion(vehicle: VehicleState, target: Readonly<VehicleState>, share: number): void {
  const ahead = lerp(forwardSpeed(vehicle), forwardSpeed(target), share);
  setGroundVelocity(vehicle, ahead, leftwardSpeed(vehicle));
  if (target.airborne) vehicle.velocity[1] = lerp(vehicle.velocity[1], target.velocity[1], share);
  // Flying and taxiing follow different rules, and no nudge leads from one to the other.
  const changesMode = vehicle.kind === 'plane' && vehicle.airborne !== target.airborne;
  if (changesMode) vehicle.airborne = target.airborne;
  vehicle.airspeed = lerp(vehicle.airspeed, target.airspeed, changesMode ? 1 : share);
  vehicle.sink = lerp(vehicle.sink, target.sink, share);
  vehicle.assistSteps = target.assistSteps;
}

/** Limits the part of a nudge that goes backward to most of the step's own travel, or to a creep. */
function withoutReversing(nudge: Readonly<Vec3>, vehicle: Readonly<VehicleState>): Readonly<Vec3> {
  const aheadX = Math.sin(vehicle.yaw);
  const aheadZ = Math.cos(vehicle.yaw);
  const backM = -(nudge[0] * aheadX + nudge[2] * aheadZ);
  const allowedM = Math.max(CREEP_M_S, forwardSpeed(vehicle) * MOST_OF_TRAVEL) * STEP_SECONDS;
  const excessM = backM - allowedM;
  return excessM > 0 ? [nudge[0] + aheadX * excessM, nudge[1], nudge[2] + aheadZ * excessM] : nudge;
}
