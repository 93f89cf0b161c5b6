/** What a player asks for during one step. Every device produces this same record. */
export interface Controls {
  /** From -1 (back) to 1 (ahead), relative to `look`. */
  forward: number;
  /** From -1 (left) to 1 (right), relative to `look`. */
  right: number;
  /** The camera's yaw in radians. 0 faces +Z and a right turn lowers it. */
  look: number;
  /** Turns a standing walker toward `look`, as a one-finger drag does. */
  face: boolean;
  run: boolean;
  /** A press: true for one step only. */
  jump: boolean;
  /** A press: true for one step only. */
  wave: boolean;
}

export const NEUTRAL_CONTROLS: Readonly<Controls> = Object.freeze({
  forward: 0,
  right: 0,
  look: 0,
  face: false,
  run: false,
  jump: false,
  wave: false,
});
