import type { ActionOf } from '@wingyard/net';
import { isWild, SUITS, suitOf } from '../cards.ts';
import type { game } from '../game.ts';
import { pip } from './card-face.ts';
import { element, make } from './page.ts';

interface Player {
  ready(): void;
  act(action: ActionOf<typeof game>): void;
}

/** It checks nothing: the server does, and says why not. */
export function watchClicks(player: Player): void {
  const wishes = element<HTMLDialogElement>('#wish');
  let eight = 0;

  element('#ready').onclick = () => player.ready();
  element('#stock').onclick = () => player.act({ type: 'draw' });
  element('#pass').onclick = () => player.act({ type: 'pass' });
  element('#hand').onclick = ({ target }) => {
    const face = (target as Element).closest('button');
    if (!face) return;
    const card = Number(face.dataset.card);
    if (isWild(card) && face.classList.contains('fits')) {
      eight = card;
      wishes.showModal();
    } else {
      player.act({ type: 'play', card, wish: suitOf(card) });
    }
  };
  for (const wish of SUITS) {
    const button = make('button', 'suit', pip(wish), wish);
    button.onclick = () => player.act({ type: 'play', card: eight, wish });
    element('#suits').append(button);
  }
}
