/** Where one device asks to go, relative to the camera. */
export interface Heading {
  /** From -1 (back) to 1 (ahead). */
  forward: number;
  /** From -1 (left) to 1 (right). */
  right: number;
  run: boolean;
}

export const STILL: Readonly<Heading> = Object.freeze({ forward: 0, right: 0, run: false });

/** Something that happens once, however long its button is held. */
export type Press = 'jump' | 'wave';

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** The two ways to play by touch. */
export const TOUCH_STYLES = ['finger', 'stick'] as const;

export type TouchStyle = (typeof TOUCH_STYLES)[number];

/** One finger at one moment, in CSS pixels. */
export interface TouchPoint {
  id: number;
  x: number;
  y: number;
  timeMs: number;
}
