import type { Emote } from '@wingyard/game';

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
export type Press = 'jump' | Emote | 'exit' | 'upright' | 'stepUp' | 'stepDown';

/** What a button does. `door` boards when on foot, and leaves when in a seat. */
export type Command = Press | 'door' | 'takeWheel';

/** What the player's controls go to. `car` and `plane` are their drivers. */
export type Role = 'walker' | 'car' | 'plane' | 'passenger';

/** Seats are asked for, and are no part of a step's controls. Each does nothing if there is no seat to ask for. */
export interface Boarding {
  /** True if a vehicle within reach is at that point on the screen. */
  boardAt(x: number, y: number): boolean;
  boardNearest(): void;
  takeWheel(): void;
}

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** The two ways to play by touch. */
export const TOUCH_STYLES = ['finger', 'stick'] as const;

export type TouchStyle = (typeof TOUCH_STYLES)[number];

/** A device, or for a touch screen the way that it is played. */
export type Scheme = Exclude<Device, 'touch'> | TouchStyle;

/** One finger at one moment, in CSS pixels. */
export interface TouchPoint {
  id: number;
  x: number;
  y: number;
  timeMs: number;
}
