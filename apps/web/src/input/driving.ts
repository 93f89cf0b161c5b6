import { MAX_STEER } from '@wingyard/game';
import type { Hold } from './gestures.ts';

const STEER_DEAD_ZONE_PX = 12;
const FULL_STEER_PX = 90;
const CLIMB_MIN_PX = 35;

/** What one device asks of a vehicle. Unlike a heading, its parts do not weaken each other. */
export interface Driving {
  /** From -1 (brake and reverse) to 1. */
  throttle: number;
  /** Right is positive. */
  steer: number;
  /** 1 climbs and -1 dives. */
  climb: number;
  boost: boolean;
  handbrake: boolean;
}

export const COASTING: Readonly<Driving> = Object.freeze({
  throttle: 0,
  steer: 0,
  climb: 0,
  boost: false,
  handbrake: false,
});

/** A finger steers by how far it is from where it came down. Like a yoke, pulling it down climbs. */
export function drivingOfFinger(hold: Hold | null): Driving {
  if (!hold) return COASTING;
  const steers = Math.abs(hold.rightPx) > STEER_DEAD_ZONE_PX;
  const climbs = hold.isSettled && Math.abs(hold.downPx) > CLIMB_MIN_PX;
  return { ...COASTING, steer: steers ? hold.rightPx / FULL_STEER_PX : 0, climb: climbs ? Math.sign(hold.downPx) : 0 };
}

/** Adds the devices up, each part within its own limit. */
export function combineDriving(devices: readonly Driving[]): Driving {
  const total = (part: 'throttle' | 'steer' | 'climb', limit: number) => {
    const sum = devices.reduce((before, device) => before + device[part], 0);
    return Math.min(limit, Math.max(-limit, sum));
  };
  return {
    throttle: total('throttle', 1),
    steer: total('steer', MAX_STEER),
    climb: total('climb', 1),
    boost: devices.some(({ boost }) => boost),
    handbrake: devices.some(({ handbrake }) => handbrake),
  };
}
