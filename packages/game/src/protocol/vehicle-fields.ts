/** A vehicle as others see it. */
import { field, type Values } from '@wingyard/net';
import { MAX_STEER } from '../movement/controls.ts';
import { MAX_POSITION_M } from '../movement/grids.ts';
import { VEHICLE_LIMITS } from '../movement/vehicle-state.ts';
import { identifier, tint } from './building-fields.ts';
import { vehicleStateFields } from './vehicle-state-fields.ts';

const STICK_PRECISION = 1 / 25;

/** What a near viewer needs, beyond the pose, to run the vehicle's step. The rest of its state is worked out. */
export const relayedFields = {
  velocity: field.nearOnly(field.vector3({ min: -VEHICLE_LIMITS.speed, max: VEHICLE_LIMITS.speed, precision: 0.25 })),
  /** A number, not an integer: a steady count down is then coded as motion, for next to nothing. */
  assistSteps: field.nearOnly(field.number({ min: 0, max: VEHICLE_LIMITS.assistSteps, precision: 1 })),
  /** False while nobody drives. The rest is the driver's input, without its presses. */
  driven: field.nearOnly(field.boolean()),
  forward: field.nearOnly(field.rare(field.number({ min: -1, max: 1, precision: STICK_PRECISION }))),
  right: field.nearOnly(field.number({ min: -MAX_STEER, max: MAX_STEER, precision: STICK_PRECISION })),
  run: field.nearOnly(field.boolean()),
  handbrake: field.nearOnly(field.boolean()),
  climb: field.nearOnly(field.integer({ min: -1, max: 1 })),
};

export const vehicleFields = {
  position: field.vector3({ min: -MAX_POSITION_M, max: MAX_POSITION_M }),
  pitch: field.angle(),
  yaw: field.angle(),
  roll: field.angle(),
  steer: field.nearOnly(field.number({ min: -MAX_STEER, max: MAX_STEER, precision: 0.1 })),
  scale: vehicleStateFields.scale,
  /** The upload that it is drawn as. */
  model: field.optional(identifier),
  tint,
  airborne: field.boolean(),
  frozen: field.boolean(),
  teleports: field.teleports(),
  ...relayedFields,
};

export type SeenVehicle = Values<typeof vehicleFields>;
