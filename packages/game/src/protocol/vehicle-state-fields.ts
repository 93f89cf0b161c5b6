/** A `VehicleState` on the wire. The step rounds to these same grids, so sending one changes nothing. */
import { field } from '@wingyard/net';
import { TAU } from '../math/trig.ts';
import { ANGLE_STEPS, LINEAR_GRID, MAX_POSITION_M, MAX_VELOCITY_M_S } from '../movement/grids.ts';
import { MAX_VEHICLE_SCALE, MIN_VEHICLE_SCALE, VEHICLE_KINDS } from '../movement/vehicle-kinds.ts';
import { VEHICLE_FATES, VEHICLE_LIMITS } from '../movement/vehicle-state.ts';

const within = (limit: number) => ({ min: -limit, max: limit, precision: LINEAR_GRID });
const angle = field.angle({ precision: TAU / ANGLE_STEPS });
const turnRate = field.number(within(VEHICLE_LIMITS.turnRate));
const speed = field.number(within(VEHICLE_LIMITS.speed));

export const vehicleStateFields = {
  id: field.integer({ max: 2 ** 32 - 1 }),
  kind: field.choice(VEHICLE_KINDS),
  scale: field.rare(field.number({ min: MIN_VEHICLE_SCALE, max: MAX_VEHICLE_SCALE, precision: 0.01 })),
  position: field.vector3(within(MAX_POSITION_M)),
  velocity: field.vector3(within(MAX_VELOCITY_M_S)),
  pitch: angle,
  yaw: angle,
  roll: angle,
  pitchRate: turnRate,
  yawRate: turnRate,
  rollRate: turnRate,
  steer: field.number(within(VEHICLE_LIMITS.steer)),
  airspeed: speed,
  sink: speed,
  hopM: field.number(within(VEHICLE_LIMITS.hopM)),
  hopSteps: field.integer({ max: VEHICLE_LIMITS.hopSteps }),
  assistSteps: field.integer({ max: VEHICLE_LIMITS.assistSteps }),
  calmSteps: field.integer({ max: VEHICLE_LIMITS.calmSteps }),
  airborne: field.boolean(),
  fate: field.choice(VEHICLE_FATES),
  teleports: field.teleports(),
};
