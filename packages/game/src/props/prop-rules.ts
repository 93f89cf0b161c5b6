/** Which objects are props, what each kind is made of, and where its middle is. */
import type { BodyState, Pose } from '@wingyard/net';
import { isPropKind, type PropKind } from '../kit/prop-kinds.ts';
import { quaternionFromEuler, rotate } from '../math/quaternion.ts';
import { offset, type Vec3 } from '../math/vector.ts';
import type { WorldObject } from '../protocol/world-object.ts';

export const DEFAULT_MAX_AWAKE_PROPS = 300;
/** The highest that the setting goes. The engine's contact buffers are sized for it. */
export const MOST_AWAKE_PROPS = 1000;

/** Outside this range on any axis, a piece of a prop's kind is fixed and solid, like any other. */
const MIN_PROP_SCALE = 0.2;
const MAX_PROP_SCALE = 8;
/** From the origin along each axis. It is within what the wire can carry. */
export const PROP_RANGE_M = 2000;
export const MAX_PROP_SPEED_M_S = 80;
export const MAX_PROP_SPIN_RAD_S = 47;

export interface Material {
  /** Of its centre of mass above its origin, at scale 1. */
  readonly centreM: number;
  /** At scale 1. It grows in line with the scale, as the solver cannot hold a heavy thing on a far lighter one. */
  readonly massKg: number;
  readonly friction: number;
  readonly restitution: number;
  /** The spin that rolling costs it, in metres a second squared at its rim. */
  readonly rollingDrag: number;
  /** The share of a hit's speed that it gains beyond the hitter's, and the share that it gains upward. */
  readonly kick: number;
  readonly lift: number;
  /** Anything slower only pushes it. */
  readonly hitAboveMS: number;
  /** How much of a pusher's sideways motion it takes on. */
  readonly grip: number;
}

export const MATERIALS: Readonly<Record<PropKind, Material>> = {
  crate: {
    centreM: 0.5,
    massKg: 20,
    friction: 0.6,
    restitution: 0.15,
    rollingDrag: 0,
    kick: 0.2,
    lift: 0.35,
    hitAboveMS: 8,
    grip: 0.6,
  },
  barrel: {
    centreM: 0.5,
    massKg: 20,
    friction: 0.6,
    restitution: 0.2,
    rollingDrag: 3,
    kick: 0.15,
    lift: 0.2,
    hitAboveMS: 5,
    grip: 0.4,
  },
  cone: {
    centreM: 0.2,
    massKg: 3,
    friction: 0.8,
    restitution: 0.2,
    rollingDrag: 4,
    kick: 0.25,
    lift: 0.35,
    hitAboveMS: 2,
    grip: 0.2,
  },
  ball: {
    centreM: 0.5,
    massKg: 4,
    friction: 0.6,
    restitution: 0.62,
    rollingDrag: 4,
    kick: 0.75,
    lift: 0.65,
    hitAboveMS: 1,
    grip: 0.1,
  },
};

export type PropObject = WorldObject & { asset: PropKind };

export function isProp(object: WorldObject): object is PropObject {
  return (
    isPropKind(object.asset) &&
    object.collision !== 'none' &&
    object.scale.every((value) => value >= MIN_PROP_SCALE && value <= MAX_PROP_SCALE) &&
    object.position.every((value) => Math.abs(value) < PROP_RANGE_M)
  );
}

/** From its origin to its middle, before it is turned. */
export function centreOffset({ asset, scale }: PropObject): Vec3 {
  return [0, MATERIALS[asset].centreM * scale[1], 0];
}

/** A prop's pose is that of its middle, which goes straight while it rolls. */
export function homeOf(object: PropObject): Pose {
  const rotation = quaternionFromEuler(object.rotation);
  return { position: offset(object.position, rotate(rotation, centreOffset(object))), rotation };
}

export function asleepAt({ position, rotation }: Readonly<Pose>): BodyState {
  return {
    position: [...position],
    rotation: [...rotation],
    velocity: [0, 0, 0],
    angularVelocity: [0, 0, 0],
    sleeping: true,
  };
}
