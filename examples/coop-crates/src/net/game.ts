import { defineGame, field } from '@wingyard/net';

export const MAX_PLAYERS = 6;

const position = field.vector3({ min: -50, max: 50 });
const count = field.integer({ max: 1e6 });

/** An entity's fields are what it is made from. Its state travels apart, as plain JSON. */
export const game = defineGame({
  name: 'coop-crates',
  entities: {
    walker: { fields: { position, colour: field.integer({ max: MAX_PLAYERS - 1 }) } },
    crate: { fields: { position, isHeavy: field.boolean() } },
  },
  collections: { tally: { round: count, loaded: count, total: count } },
});
