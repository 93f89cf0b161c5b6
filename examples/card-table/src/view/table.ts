import type { TurnTable, ViewOf } from '@wingyard/net';
import { fits } from '../cards.ts';
import type { game } from '../game.ts';
import { cardFace, pip } from './card-face.ts';
import { element, make } from './page.ts';

type Table = TurnTable<typeof game>;
type View = ViewOf<typeof game>;

const MAX_BACKS_SHOWN = 10;

export function showTable(table: Table, room: string): void {
  const { phase, view, mySeat, seats, spectators } = table;
  const isMyTurn = phase === 'playing' && table.turn === mySeat;
  document.body.classList.toggle('my-turn', isMyTurn);
  element('#seats').replaceChildren(...seats.map((_, seat) => seatOf(table, seat)));
  element('#prompt').textContent = promptFor(table);
  element('#ready').hidden = phase === 'playing' || mySeat === null || seats[mySeat]?.isReady === true;
  element('#ready').textContent = phase === 'waiting' ? 'Ready' : 'Play again';
  element('#pass').hidden = !isMyTurn || view.mayDraw;
  element('#watchers').textContent = spectators > 0 ? `${spectators} watching` : '';
  element<HTMLAnchorElement>('#invite').search = String(new URLSearchParams({ room }));
  element('#rules').hidden = view !== null;
  element('#middle').hidden = view === null;
  if (!isMyTurn) element<HTMLDialogElement>('#wish').close();
  if (view) showMiddle(view);
  showHand(view, isMyTurn);
}

function nameOf({ seats, mySeat }: Table, seat: number): string {
  const { badge, playerId } = seats[seat] ?? {};
  return seat === mySeat ? 'You' : badge?.name || `Player ${playerId}`;
}

function promptFor(table: Table): string {
  const { phase, view, mySeat, seats } = table;
  if (phase === 'playing') {
    if (table.turn !== mySeat) return `${nameOf(table, table.turn)} to play`;
    return view.mayDraw ? 'Your turn: play or draw' : 'Play or pass';
  }
  const awaited = seats.findIndex(({ isReady, status }) => !isReady && status !== 'left');
  if (mySeat !== null && seats[mySeat]?.isReady) {
    return awaited === -1 ? 'Waiting for another player' : `Waiting for ${nameOf(table, awaited)}`;
  }
  if (view && view.winner !== null) return view.winner === mySeat ? 'You win!' : `${nameOf(table, view.winner)} wins`;
  return seats.length < 2 ? 'Waiting for another player' : 'Cards are dealt when all are ready';
}

function seatOf(table: Table, seat: number): HTMLElement {
  const { status, isReady } = table.seats[seat] ?? {};
  const size = table.view?.handSizes[seat] ?? 0;
  const backs = Array.from({ length: Math.min(size, MAX_BACKS_SHOWN) }, () => make('i', 'back'));
  const cards = size === 1 ? '1 card' : `${size} cards`;
  const doing = table.phase === 'playing' ? cards : isReady ? 'ready' : 'not ready';
  const note = { online: doing, dropped: 'reconnecting', left: 'left' }[status ?? 'left'];
  const parts = [make('bdi', '', nameOf(table, seat)), make('span', 'backs', ...backs), make('small', '', note)];
  return make('li', `${status} ${table.turn === seat ? 'turn' : ''}`, ...parts);
}

function showMiddle({ top, suit, stockSize }: View): void {
  element('#stock small').textContent = `${stockSize} left`;
  element('#suit').replaceChildren(pip(suit), suit);
  if (element('#pile .card')?.dataset.card !== String(top)) element('#pile').replaceChildren(cardFace('div', top));
}

/** Cards that stay keep their elements, so that only new ones are dealt in and the focus is not lost. */
function showHand(view: View | null, isMyTurn: boolean): void {
  const hand = element('#hand');
  const cards = view?.hand ?? [];
  for (const face of hand.querySelectorAll('button')) if (!cards.includes(Number(face.dataset.card))) face.remove();
  for (const [index, card] of cards.entries()) {
    const next = hand.children[index] as HTMLElement | undefined;
    const face = next?.dataset.card === String(card) ? next : hand.insertBefore(cardFace('button', card), next ?? null);
    face.classList.toggle('fits', isMyTurn && view !== null && fits(card, view));
  }
}
