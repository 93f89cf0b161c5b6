/** What a player asks for during one step. Every device produces this same record. */
export interface Controls {
  /** From -1 (back) to 1 (ahead), relative to `look`. In a vehicle, from brake and reverse to throttle. */
  forward: number;
  /** From -1 (left) to 1 (right), relative to `look`. In a vehicle, the steering, up to `MAX_STEER` either way. */
  right: number;
  /** The camera's yaw in radians. 0 faces +Z and a right turn lowers it. */
  look: number;
  /** Turns a standing walker toward `look`, as a one-finger drag does. */
  face: boolean;
  /** In a car, the boost. */
  run: boolean;
  handbrake: boolean;
  /** 1 climbs and -1 dives. */
  climb: number;
  /** A press: true for one step only. */
  jump: boolean;
  /** Presses, one for each of the `EMOTES`. */
  wave: boolean;
  dance: boolean;
  cheer: boolean;
  bow: boolean;
  /** A press: gets out of a seat. */
  exit: boolean;
  /** A press: sets a car on its wheels. */
  upright: boolean;
  /** A press: a plane gains one step of altitude. */
  stepUp: boolean;
  /** A press: a plane loses one step of altitude. */
  stepDown: boolean;
}

/** A finger can steer a little harder than a key. */
export const MAX_STEER = 1.2;

export const NEUTRAL_CONTROLS: Readonly<Controls> = Object.freeze({
  forward: 0,
  right: 0,
  look: 0,
  face: false,
  run: false,
  handbrake: false,
  climb: 0,
  jump: false,
  wave: false,
  dance: false,
  cheer: false,
  bow: false,
  exit: false,
  upright: false,
  stepUp: false,
  stepDown: false,
});
