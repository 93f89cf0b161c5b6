/** The ground that trees and rocks have to leave open. */
import { length2 } from '../math/scalar.ts';
import type { WorldObject } from '../protocol/world-object.ts';
import type { Corridor } from './corridor.ts';
import { AIRSTRIP, FLATS, type Flat, outsideFlat } from './landform.ts';

/** From the road's middle. A car that lands wide of a jump has this much grass. */
const ROADSIDE_M = 12;
const ROUND_FLATS_M = 4;
const ROUND_LANDMARKS_M = 9;
/** The runway's line out to sea, the way from the village down to the beach, and its view of the windmill. */
const LANES: Flat[] = [
  { ...AIRSTRIP, x: 450, halfLengthM: 42 },
  { ...AIRSTRIP, x: 0, z: -640, halfWidthM: 45, halfLengthM: 60 },
  { ...AIRSTRIP, x: -44, z: -420, halfWidthM: 14, halfLengthM: 45 },
];
const OPEN = [...FLATS, ...LANES];

export interface Clearings {
  /** Whether something of this radius may stand here. */
  allows(x: number, z: number, radiusM: number): boolean;
}

export function clearingsRound(corridor: Corridor, landmarks: readonly WorldObject[]): Clearings {
  return {
    allows: (x, z, radiusM) =>
      corridor.distanceAt(x, z) > ROADSIDE_M + radiusM &&
      OPEN.every((flat) => outsideFlat(flat, x, z) > ROUND_FLATS_M + radiusM) &&
      landmarks.every(({ position }) => length2(x - position[0], z - position[2]) > ROUND_LANDMARKS_M + radiusM),
  };
}
