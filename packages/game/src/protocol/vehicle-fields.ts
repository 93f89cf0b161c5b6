/** A vehicle as others see it. */
import { field } from '@wingyard/net';
import { MAX_STEER } from '../movement/controls.ts';
import { MAX_POSITION_M } from '../movement/grids.ts';
import { identifier, tint } from './building-fields.ts';
import { vehicleStateFields } from './vehicle-state-fields.ts';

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
};
