/** Everything that a world's authority and its clients say to each other. */
import { defineGame, field } from '@wingyard/net';
import { TAU } from '../math/trig.ts';
import { ANIMATIONS } from '../movement/animation.ts';
import { MAX_STEER } from '../movement/controls.ts';
import { EMOTES } from '../movement/emotes.ts';
import { ANGLE_STEPS, LINEAR_GRID, MAX_POSITION_M, MAX_VELOCITY_M_S } from '../movement/grids.ts';
import { SEATS } from '../movement/player.ts';
import { WALKER_COUNTS } from '../movement/walker-state.ts';
import { buildingCollections, buildingRequests, identifier, key } from './building-fields.ts';
import { awakePropFields, restingPropFields } from './prop-fields.ts';
import { name, socialCollections, socialRequests } from './social-fields.ts';
import { vehicleFields } from './vehicle-fields.ts';
import { vehicleStateFields } from './vehicle-state-fields.ts';
import { voiceRequests } from './voice.ts';
import { wreckFields } from './wreck.ts';

const WALKER_VIEW_M = 150;
const CAR_VIEW_M = 300;
const PLANE_VIEW_M = 600;
const FULL_RATE_M = 60;
const WHEREABOUTS_PRECISION_M = 4;

/** The key of the one entry in `terrain`, in `spawn` and in `settings`. */
export const ONLY = 'world';

const inWorld = { min: -MAX_POSITION_M, max: MAX_POSITION_M };
const STICK_PRECISION = 1 / 25;
const entityId = field.integer({ max: 2 ** 32 - 1 });
const seat = field.optional(field.choice(SEATS));

const walkerState = field.record({
  position: field.vector3({ ...inWorld, precision: LINEAR_GRID }),
  velocity: field.vector3({ min: -MAX_VELOCITY_M_S, max: MAX_VELOCITY_M_S, precision: LINEAR_GRID }),
  yaw: field.angle({ precision: TAU / ANGLE_STEPS }),
  fallFromY: field.number({ ...inWorld, precision: LINEAR_GRID }),
  airSteps: field.integer({ max: WALKER_COUNTS.airSteps }),
  jumpSteps: field.integer({ max: WALKER_COUNTS.jumpSteps }),
  emote: field.choice(EMOTES),
  emoteSteps: field.integer({ max: WALKER_COUNTS.emoteSteps }),
  deadSteps: field.integer({ max: WALKER_COUNTS.deadSteps }),
  spared: field.boolean(),
  teleports: field.teleports(),
});

export const sandbox = defineGame({
  name: 'wingyard',
  version: 7,
  profile: { name, avatar: identifier, secret: identifier, key, pass: key, leavesGhost: field.boolean() },
  input: {
    forward: field.number({ min: -1, max: 1, precision: STICK_PRECISION }),
    right: field.number({ min: -MAX_STEER, max: MAX_STEER, precision: STICK_PRECISION }),
    look: field.angle({ precision: TAU / 4096 }),
    face: field.boolean(),
    run: field.boolean(),
    seated: field.boolean(),
    handbrake: field.boolean(),
    climb: field.integer({ min: -1, max: 1 }),
    jump: field.press(),
    wave: field.press(),
    dance: field.press(),
    cheer: field.press(),
    bow: field.press(),
    exit: field.press(),
    upright: field.press(),
    stepUp: field.press(),
    stepDown: field.press(),
  },
  state: { walker: walkerState, seat, vehicle: field.optional(field.record(vehicleStateFields)) },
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
    car: { viewRadius: CAR_VIEW_M, fullRateRadius: FULL_RATE_M, fields: vehicleFields },
    plane: { viewRadius: PLANE_VIEW_M, fullRateRadius: FULL_RATE_M, fields: vehicleFields },
    /** In view at any distance: their number is limited, and one that was not would be drawn where it no longer is. */
    prop: { fullRateRadius: FULL_RATE_M, fields: awakePropFields },
  },
  collections: {
    ...buildingCollections,
    /** By object id: the props that last came to rest away from home. An entity for one overrides its entry. */
    restingProps: restingPropFields,
    ...socialCollections,
    /** By player id. `body` is the entity that shows where they are: their walker, or the vehicle that they sit in. */
    roster: {
      name,
      avatar: identifier,
      identity: identifier,
      muted: field.boolean(),
      dropped: field.boolean(),
      seat,
      body: entityId,
    },
    /** By player id. Apart from the roster, so that a move does not send a name again. */
    whereabouts: { position: field.vector3({ ...inWorld, precision: WHEREABOUTS_PRECISION_M }) },
  },
  events: {
    /** One of the world's builder links, so whoever holds a key should ask for their role again. */
    linkRevoked: {},
    /** A vehicle nearby has crashed or sunk. */
    wrecked: wreckFields,
  },
  requests: {
    /** Asks for a seat. From a passenger of that vehicle, for the driver's. */
    board: { ask: { vehicle: entityId }, reply: {} },
    /** The way out for a player on foot who has been walled in. */
    respawn: { ask: {}, reply: {} },
    ...buildingRequests,
    ...socialRequests,
    ...voiceRequests,
  },
});

export type Sandbox = typeof sandbox;
