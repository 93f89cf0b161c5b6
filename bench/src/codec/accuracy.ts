import { ANIMATION, isVehicle, PITCH, ROLL, STRIDE, X, Y, YAW, Z } from './trace.ts';
import type { VehicleState, WalkerState } from './wingyard-room.ts';

const LIMIT_CM = 1;
const LIMIT_DEGREES = 1;
const TURN = 2 * Math.PI;

/** The worst errors in what was decoded. A position's error is a distance, not one axis's share of it. */
export class Accuracy {
  maxErrorCm = 0;
  maxErrorDegrees = 0;

  /** Notes how far `held` is from the truth in `frame`. Says what is wrong if it is past a limit. */
  compare(held: Readonly<WalkerState>, frame: Float64Array, entity: number): string | null {
    const at = entity * STRIDE;
    const cm = centimetresApart(held.position, frame, at);
    let degrees = degreesApart(held.yaw, frame[at + YAW]);
    if (isVehicle(entity)) {
      const { pitch, roll } = held as VehicleState;
      degrees = Math.max(degrees, degreesApart(pitch, frame[at + PITCH]), degreesApart(roll, frame[at + ROLL]));
    }
    this.maxErrorCm = Math.max(this.maxErrorCm, cm);
    this.maxErrorDegrees = Math.max(this.maxErrorDegrees, degrees);
    // Negated, so that NaN fails too.
    if (!(cm <= LIMIT_CM)) return `${cm.toFixed(2)} cm out of place`;
    if (!(degrees <= LIMIT_DEGREES)) return `turned ${degrees.toFixed(2)} degrees off`;
    return held.animation === frame[at + ANIMATION] ? null : 'in the wrong animation';
  }
}

function centimetresApart(position: Readonly<WalkerState['position']>, frame: Float64Array, at: number): number {
  const east = position[0] - (frame[at + X] as number);
  const up = position[1] - (frame[at + Y] as number);
  const north = position[2] - (frame[at + Z] as number);
  return 100 * Math.sqrt(east * east + up * up + north * north);
}

function degreesApart(radians: number, truth: number | undefined): number {
  const turns = (radians - (truth as number)) / TURN;
  return 360 * Math.abs(turns - Math.round(turns));
}
