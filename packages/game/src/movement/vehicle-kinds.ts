/** What a vehicle is, apart from how it moves. Lengths are at scale 1, from the ground under its middle. */
import type { Vec3 } from '../math/vector.ts';

export const VEHICLE_KINDS = ['car', 'plane'] as const;

export type VehicleKind = (typeof VEHICLE_KINDS)[number];

export const MIN_VEHICLE_SCALE = 0.5;
export const MAX_VEHICLE_SCALE = 4;

export interface Box {
  readonly centre: Readonly<Vec3>;
  readonly halfSize: Readonly<Vec3>;
}

export interface VehicleBody {
  /** What others collide with, and what a tap can hit. */
  readonly boxes: readonly Box[];
  /** Where each wheel touches the ground, as `[x, z]`. */
  readonly wheels: readonly (readonly [number, number])[];
  readonly wheelRadiusM: number;
}

export const VEHICLE_BODIES: Readonly<Record<VehicleKind, VehicleBody>> = {
  car: {
    boxes: [{ centre: [0, 0.95, 0], halfSize: [0.95, 0.55, 2] }],
    wheels: [
      [0.85, 1.3],
      [-0.85, 1.3],
      [0.85, -1.3],
      [-0.85, -1.3],
    ],
    wheelRadiusM: 0.42,
  },
  plane: {
    boxes: [
      { centre: [0, 1.2, 0], halfSize: [0.65, 0.65, 3.2] },
      // High enough to walk under.
      { centre: [0, 2, 0.7], halfSize: [4, 0.1, 0.8] },
    ],
    wheels: [
      [0, 2.1],
      [1.1, -0.4],
      [-1.1, -0.4],
    ],
    wheelRadiusM: 0.32,
  },
};

/** Where a vehicle is, and how large. */
export interface VehiclePose {
  readonly kind: VehicleKind;
  readonly scale: number;
  readonly position: Readonly<Vec3>;
  /** Nose up is positive. */
  readonly pitch: number;
  readonly yaw: number;
  /** Positive in a right turn. */
  readonly roll: number;
  readonly airborne?: boolean;
}
