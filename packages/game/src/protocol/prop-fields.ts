/** Props on the wire. One at home is only an object, one awake is an entity, and one at rest elsewhere is an entry. */
import { field } from '@wingyard/net';
import { MAX_POSITION_M } from '../movement/grids.ts';
import { MAX_PROP_SPEED_M_S, MAX_PROP_SPIN_RAD_S } from '../props/prop-rules.ts';
import { identifier } from './building-fields.ts';

const within = (limit: number, precision: number) => field.vector3({ min: -limit, max: limit, precision });

/** Positions are of a prop's middle. */
export const awakePropFields = {
  object: identifier,
  position: within(MAX_POSITION_M, 0.01),
  rotation: field.quaternion(),
  velocity: field.nearOnly(within(MAX_PROP_SPEED_M_S, 0.05)),
  angularVelocity: field.nearOnly(within(MAX_PROP_SPIN_RAD_S, 0.1)),
};

/** Finer, because it is sent once and looked at for long. */
export const restingPropFields = {
  position: within(MAX_POSITION_M, 0.001),
  rotation: field.quaternion({ precision: Math.PI / 1800 }),
};
