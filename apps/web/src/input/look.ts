const START_PITCH_RAD = 0.21;
const MIN_PITCH_RAD = -0.5;
const MAX_PITCH_RAD = 1.3;
const MIN_ZOOM = 0.45;
const MAX_ZOOM = 2.6;

function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** Where the player has pointed the camera. */
export class Look {
  /** From -π to π. 0 faces +Z and a right turn lowers it. */
  yaw = 0;
  /** How far the camera looks down. */
  pitch = START_PITCH_RAD;
  /** Multiplies the camera's usual distance. */
  zoom = 1;

  turn(rightRad: number, downRad = 0): void {
    const yaw = this.yaw - rightRad;
    this.yaw = yaw - 2 * Math.PI * Math.round(yaw / (2 * Math.PI));
    this.pitch = clamp(this.pitch + downRad, MIN_PITCH_RAD, MAX_PITCH_RAD);
  }

  zoomBy(factor: number): void {
    this.zoom = clamp(this.zoom * factor, MIN_ZOOM, MAX_ZOOM);
  }

  /** Puts the camera behind someone who faces `yaw`. */
  resetTo(yaw: number): void {
    this.yaw = yaw;
    this.pitch = START_PITCH_RAD;
  }
}
