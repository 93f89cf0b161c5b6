/** Recorded motion: one frame a send tick. Entity `i` is also the viewpoint of client `i`. */

export const TICK_HZ = 20;
export const TICK_MS = 1000 / TICK_HZ;

/** Where each of an entity's values lies in its part of a frame. Metres and radians. */
export const X = 0;
export const Y = 1;
export const Z = 2;
export const YAW = 3;
export const PITCH = 4;
export const ROLL = 5;
export const ANIMATION = 6;
export const STRIDE = 7;

export interface Trace {
  name: string;
  entityCount: number;
  /** How far a client sees over the ground, in metres; null when all see all. */
  radius: number | null;
  /** How many frames at the start are played but not counted. */
  warm: number;
  frames: Float64Array[];
}

export interface Range {
  min: number;
  max: number;
}

/** Only vehicles have pitch and roll. */
export function isVehicle(entity: number): boolean {
  return entity % 10 === 9;
}

export function countedTicks(trace: Trace): number {
  return trace.frames.length - trace.warm;
}

/** The least and the most that any entity has in any of `columns`. */
export function rangeOf(trace: Trace, ...columns: number[]): Range {
  let min = Number.POSITIVE_INFINITY;
  let max = Number.NEGATIVE_INFINITY;
  for (const frame of trace.frames) {
    for (const column of columns) {
      for (let at = column; at < frame.length; at += STRIDE) {
        min = Math.min(min, frame[at] as number);
        max = Math.max(max, frame[at] as number);
      }
    }
  }
  return { min, max };
}
