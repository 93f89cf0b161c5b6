/** Everything that a world's authority and its clients say to each other. */
import { defineGame, type Field, field } from '@wingyard/net';
import { TAU } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import { ANIMATIONS } from '../movement/animation.ts';
import { ANGLE_STEPS, LINEAR_GRID, MAX_POSITION_M, MAX_VELOCITY_M_S } from '../movement/grids.ts';
import { WALKER_COUNTS } from '../movement/walker-state.ts';
import { COLLISION_LIMITS } from '../physics/collision.ts';
import { NAME_CODE_POINT_LIMIT } from './names.ts';

const WALKER_VIEW_M = 150;
const FULL_RATE_M = 60;
const WHEREABOUTS_PRECISION_M = 4;
const MAX_TERRAIN_BYTES = 16 * 1024 * 1024;

/** The key of the one entry in `terrain` and in `spawn`. */
export const ONLY = 'world';

const inWorld = { min: -MAX_POSITION_M, max: MAX_POSITION_M };
const stick = field.number({ min: -1, max: 1, precision: 1 / 31 });
const name = field.text({ maxLength: NAME_CODE_POINT_LIMIT });
const identifier = field.text({ maxLength: 80 });
/** What prediction collides with travels with every bit, so that both sides build the same shapes. */
const exactVector = field.list(field.exact(), { maxLength: 3 }) as Field<number[]> as Field<Vec3>;

export const sandbox = defineGame({
  name: 'wingyard',
  version: 1,
  profile: { name, avatar: identifier, secret: identifier },
  input: {
    forward: stick,
    right: stick,
    look: field.angle({ precision: TAU / 4096 }),
    face: field.boolean(),
    run: field.boolean(),
    jump: field.press(),
    wave: field.press(),
  },
  state: {
    position: field.vector3({ ...inWorld, precision: LINEAR_GRID }),
    velocity: field.vector3({ min: -MAX_VELOCITY_M_S, max: MAX_VELOCITY_M_S, precision: LINEAR_GRID }),
    yaw: field.angle({ precision: TAU / ANGLE_STEPS }),
    fallFromY: field.number({ ...inWorld, precision: LINEAR_GRID }),
    airSteps: field.integer({ max: WALKER_COUNTS.airSteps }),
    jumpSteps: field.integer({ max: WALKER_COUNTS.jumpSteps }),
    waveSteps: field.integer({ max: WALKER_COUNTS.waveSteps }),
    deadSteps: field.integer({ max: WALKER_COUNTS.deadSteps }),
    teleports: field.teleports(),
  },
  entities: {
    walker: {
      viewRadius: WALKER_VIEW_M,
      fullRateRadius: FULL_RATE_M,
      fields: {
        position: field.vector3(inWorld),
        yaw: field.angle(),
        animation: field.choice(ANIMATIONS),
        teleports: field.teleports(),
      },
    },
  },
  collections: {
    terrain: { encoded: field.bytes({ maxLength: MAX_TERRAIN_BYTES }) },
    spawn: { position: exactVector, yaw: field.exact() },
    /** By object id. `body` is its index in the collision, which must be the same for everyone. */
    objects: {
      asset: identifier,
      body: field.integer({ max: COLLISION_LIMITS.bodies - 1 }),
      position: exactVector,
      rotation: exactVector,
      scale: exactVector,
    },
    /** By player id. `walker` is the id of their entity. */
    roster: { name, avatar: identifier, dropped: field.boolean(), walker: field.integer({ max: 2 ** 32 - 1 }) },
    /** By player id. Apart from the roster, so that a move does not send a name again. */
    whereabouts: { position: field.vector3({ ...inWorld, precision: WHEREABOUTS_PRECISION_M }) },
  },
});

export type Sandbox = typeof sandbox;
