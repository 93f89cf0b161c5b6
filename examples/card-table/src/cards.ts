/** A card is a number from 0 to 51: its suit times 13, plus its rank. */
export const SUITS = ['spades', 'hearts', 'clubs', 'diamonds'] as const;
export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;
export const DECK = Array.from({ length: SUITS.length * RANKS.length }, (_, card) => card);

export type Suit = (typeof SUITS)[number];

export const suitOf = (card: number) => SUITS[Math.floor(card / RANKS.length)] as Suit;
export const rankOf = (card: number) => RANKS[card % RANKS.length] as string;
export const isWild = (card: number) => rankOf(card) === '8';

/** `suit` is the top card's own, unless that is an eight. */
export function fits(card: number, { top, suit }: { top: number; suit: Suit }): boolean {
  return isWild(card) || suitOf(card) === suit || rankOf(card) === rankOf(top);
}
