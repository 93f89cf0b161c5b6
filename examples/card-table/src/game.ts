/** All that travels. The view has no field for another player's cards, or for the order of the stock. */
import { defineTurnGame, field } from '@wingyard/net';
import { DECK, SUITS } from './cards.ts';

export const MAX_SEATS = 4;
export const MAX_NAME_LENGTH = 16;

const card = field.integer({ max: DECK.length - 1 });
const count = field.integer({ max: DECK.length });
const suit = field.choice(SUITS);
const name = field.text({ maxLength: MAX_NAME_LENGTH });

export const game = defineTurnGame({
  name: 'crazy-eights',
  profile: { name },
  badge: { name },
  actions: {
    /** `wish` counts only with an eight. */
    play: { card, wish: suit },
    draw: {},
    pass: {},
  },
  view: {
    hand: field.list(card, { maxLength: DECK.length }),
    handSizes: field.list(count, { maxLength: MAX_SEATS }),
    stockSize: count,
    top: card,
    suit,
    mayDraw: field.boolean(),
    winner: field.optional(field.integer({ max: MAX_SEATS - 1 })),
  },
});
