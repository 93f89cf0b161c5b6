import type { Collider } from '@dimforge/rapier3d-compat';
import type { INetworkSyncable, MotionState, MoverCorrection, NetworkApplyContext, Pose } from '@wingyard/net';

type Correction<State> = Pick<MoverCorrection, 'smooth'> & INetworkSyncable<State>;

/** Anything that the room shares. It keeps its pose from before the last step, to be drawn between the two. */
export class Piece<State extends MotionState = MotionState> implements INetworkSyncable<State> {
  readonly collider: Collider;
  readonly correction: Correction<State>;
  before: Pose;

  constructor(collider: Collider, correction: Correction<State>) {
    this.collider = collider;
    this.correction = correction;
    this.before = this.now;
  }

  get now(): State {
    return this.correction.captureNetworkState();
  }

  captureNetworkState(): State {
    return this.now;
  }

  applyNetworkState(target: State, context: NetworkApplyContext) {
    const outcome = this.correction.applyNetworkState(target, context);
    // `smooth` eases a snap. Drawing across it as well would show it twice.
    if (outcome === 'snap') this.before = this.now;
    return outcome;
  }
}

/** A peer's input is whatever JSON they chose to send. */
export function withinOne(value: unknown): number {
  return typeof value === 'number' ? Math.max(-1, Math.min(1, value)) : 0;
}

/** The angle about y by which +z has been turned. */
export function headingOf([x, y, z, w]: Pose['rotation']): number {
  return Math.atan2(2 * (x * z + w * y), 1 - 2 * (x * x + y * y));
}

export function facing(heading: number): Pose['rotation'] {
  return [0, Math.sin(heading / 2), 0, Math.cos(heading / 2)];
}

/** The short way round, from -π to π. */
export function turnBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}
