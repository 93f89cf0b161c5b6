/** Crazy Eights. Only the server imports this file. */
import type { TurnRules } from '@wingyard/net';
import { DECK, fits, isWild, type Suit, suitOf } from './cards.ts';
import type { game } from './game.ts';

const HAND_SIZE = 6;

export interface State {
  hands: number[][];
  stock: number[];
  /** What lies under the top card. */
  pile: number[];
  top: number;
  suit: Suit;
  /** The seats still in the game, with the one whose turn it is first. */
  order: number[];
  hasDrawn: boolean;
  winner: number | null;
}

type Shuffle = (cards: number[]) => number[];

export const rules: TurnRules<typeof game, State> = {
  setup({ seats, round, shuffle }) {
    const stock = shuffle(DECK);
    const hands = Array.from({ length: seats }, () => stock.splice(0, HAND_SIZE));
    const [top = 0] = stock.splice(
      stock.findIndex((card) => !isWild(card)),
      1,
    );
    const order = hands.map((_, seat) => (seat + round - 1) % seats);
    return { hands, stock, pile: [], top, suit: suitOf(top), order, hasDrawn: false, winner: null };
  },

  whoseTurn: ({ order, winner }) => (winner === null ? (order[0] ?? null) : null),

  validate(state, action, seat) {
    if (action.type === 'draw') return mayDraw(state) ? null : 'You cannot draw again. Play or pass.';
    if (action.type === 'pass') return mayDraw(state) ? 'Draw a card before you pass.' : null;
    if (!handOf(state, seat).includes(action.card)) return 'You do not hold that card.';
    return fits(action.card, state) ? null : 'Match the suit or the rank, or play an eight.';
  },

  reduce(state, action, { seat, shuffle }) {
    if (action.type === 'draw') return draw(state, seat, shuffle);
    if (action.type === 'pass') return endTurn(state);
    state.hands[seat] = handOf(state, seat).filter((card) => card !== action.card);
    state.pile.push(state.top);
    state.top = action.card;
    state.suit = isWild(action.card) ? action.wish : suitOf(action.card);
    if (handOf(state, seat).length === 0) state.winner = seat;
    return endTurn(state);
  },

  view: (state, seat) => ({
    hand: seat === null ? [] : handOf(state, seat).toSorted((first, second) => first - second),
    handSizes: state.hands.map((hand) => hand.length),
    stockSize: state.stock.length,
    top: state.top,
    suit: state.suit,
    mayDraw: mayDraw(state),
    winner: state.winner,
  }),

  timeout: (state, { seat, shuffle }) => endTurn(mayDraw(state) ? draw(state, seat, shuffle) : state),

  forfeit(state, { seat, shuffle }) {
    if (state.order[0] === seat) endTurn(state);
    state.order = state.order.filter((other) => other !== seat);
    state.stock = shuffle([...state.stock, ...handOf(state, seat).splice(0)]);
    if (state.order.length === 1) state.winner = state.order[0] ?? null;
    return state;
  },
};

function handOf({ hands }: State, seat: number): number[] {
  return hands[seat] ?? [];
}

function mayDraw({ hasDrawn, stock, pile }: State): boolean {
  return !hasDrawn && stock.length + pile.length > 0;
}

function draw(state: State, seat: number, shuffle: Shuffle): State {
  if (state.stock.length === 0) state.stock = shuffle(state.pile.splice(0));
  handOf(state, seat).push(...state.stock.splice(0, 1));
  state.hasDrawn = true;
  return state;
}

function endTurn(state: State): State {
  state.order.push(...state.order.splice(0, 1));
  state.hasDrawn = false;
  return state;
}
