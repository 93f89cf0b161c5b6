const START_PITCH_RAD = 0.21;
const MIN_PITCH_RAD = -0.5;
const MAX_PITCH_RAD = 1.3;
const MIN_ZOOM = 0.45;
const MAX_ZOOM = 2.6;

function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** The same direction, from -π to π. */
export function wrapAngle(angle: number): number {
  return angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
}

/** Where the player has pointed the camera. */
export class Look {
  /** From -π to π. 0 faces +Z and a right turn lowers it. */
  yaw = 0;
  /** How far the camera looks down. */
  pitch = START_PITCH_RAD;
  /** Multiplies the camera's usual distance. */
  zoom = 1;
  /** Rises each time that the player moves the look. */
  turns = 0;
  /** Multiplies every turn. */
  speed = 1;
  isInverted = false;

  turn(rightRad: number, downRad = 0): void {
    if (rightRad !== 0 || downRad !== 0) this.turns++;
    this.yaw = wrapAngle(this.yaw - rightRad * this.speed);
    const tiltRad = (this.isInverted ? -downRad : downRad) * this.speed;
    this.pitch = clamp(this.pitch + tiltRad, MIN_PITCH_RAD, MAX_PITCH_RAD);
  }

  zoomBy(factor: number): void {
    this.zoom = clamp(this.zoom * factor, MIN_ZOOM, MAX_ZOOM);
  }

  /** Goes `share` of the short way to where `resetTo` would put it. */
  easeTo(yaw: number, share: number): void {
    this.yaw = wrapAngle(this.yaw + wrapAngle(yaw - this.yaw) * share);
    this.pitch += (START_PITCH_RAD - this.pitch) * share;
  }

  /** Puts the camera behind someone who faces `yaw`. */
  resetTo(yaw: number): void {
    this.yaw = yaw;
    this.pitch = START_PITCH_RAD;
  }
}
