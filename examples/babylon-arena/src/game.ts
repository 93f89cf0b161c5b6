/** Everything that travels, declared once for the server and the page. */
import { defineGame, field, type InputOf, type RoomClient, type StateOf, type Values } from '@wingyard/net';

export const STEP_HZ = 60;
export const MAX_PLAYERS = 4;
export const MAX_NAME_LENGTH = 14;

const position = field.vector2({ min: -20, max: 20 });
const direction = field.vector2({ min: -1, max: 1 });
const steps = field.integer({ max: 255 });
const stepNumber = field.integer({ max: 2 ** 32 - 1 });
const name = field.text({ maxLength: MAX_NAME_LENGTH });
/** What a craft looks like: its pilot predicts these fields, and everyone else interpolates them. */
const pose = {
  position,
  facing: direction,
  dashSteps: steps,
  stunSteps: steps,
  /** Rises when a craft is put on its starting pad, so that no page draws it sliding there. */
  teleports: field.teleports(),
};

export const game = defineGame({
  name: 'gem-dash',
  profile: { name },
  input: { steer: direction, dash: field.press() },
  state: { ...pose, velocity: field.vector2({ min: -40, max: 40 }), rechargeSteps: steps, countdownSteps: steps },
  entities: {
    craft: { fields: { ...pose, pilot: field.rare(field.text({ maxLength: 16 })) } },
    gem: { fields: { position, value: field.rare(field.integer({ max: 3 })) } },
  },
  collections: {
    /** By player id, or by a drone's name. */
    pilots: {
      name,
      /** Gives the colour and the starting pad. */
      seat: field.integer({ max: MAX_PLAYERS - 1 }),
      score: field.integer({ max: 9999 }),
      isAway: field.boolean(),
    },
    /** One entry, `now`. */
    round: {
      isOver: field.boolean(),
      startStep: stepNumber,
      endStep: stepNumber,
      winners: field.list(name, { maxLength: MAX_PLAYERS }),
    },
  },
  events: { bump: { position } },
});

export type Arena = typeof game;
export type ArenaClient = RoomClient<Arena>;
export type Craft = StateOf<Arena>;
export type Pose = Pick<Craft, keyof typeof pose>;
export type Input = InputOf<Arena>;
export type Pilot = Values<Arena['collections']['pilots']>;
