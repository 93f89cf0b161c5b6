import { rankOf, type Suit, suitOf } from '../cards.ts';
import { make } from './page.ts';

/** The shapes are in index.html. */
export function pip(suit: Suit): HTMLElement {
  const shape = make('i', `pip ${suit}`);
  shape.innerHTML = `<svg viewBox="0 0 20 20" aria-hidden="true"><use href="#${suit}"/></svg>`;
  return shape;
}

export function cardFace(tag: 'button' | 'div', card: number): HTMLElement {
  const suit = suitOf(card);
  const face = make(tag, `card ${suit}`, make('span', 'corner', rankOf(card), pip(suit)), pip(suit));
  face.dataset.card = String(card);
  face.ariaLabel = `${rankOf(card)} of ${suit}`;
  if (tag === 'div') face.role = 'img';
  return face;
}
