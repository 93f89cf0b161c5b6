import { joinTurnRoom, turnRoom } from '@wingyard/net';
import { Harness, seededRandom } from '@wingyard/net/testing';
import { expect, test } from 'vitest';
import { DECK, fits } from './cards.ts';
import { game } from './game.ts';
import { rules } from './rules.ts';

/** Ada holds spades and Bo hearts, on the king of spades. */
const DEAL = {
  hands: [
    [0, 1, 2, 3],
    [13, 14, 25, 20],
  ],
  stock: [26, 27, 28, 29, 30, 31],
  top: 12,
  suit: 'spades',
};

async function table({ deal = DEAL, seats = 2, seed = 1 } = {}) {
  const setup = (start) => ({ ...rules.setup(start), ...structuredClone(deal) });
  const harness = new Harness({ seed, rooms: [turnRoom(game, { ...rules, setup, maxSeats: 4, turnMs: 30_000 })] });

  /** `received` is every byte that reaches this client. */
  function join(options = {}) {
    const connection = harness.connection('wifi');
    const received = [];
    const connect = () => {
      const link = connection.connect();
      const listen = link.listen.bind(link);
      link.listen = ({ message, close }) =>
        listen({ message: (bytes) => received.push(...bytes) && message(bytes), close });
      return link;
    };
    const client = joinTurnRoom(game, { ...connection, connect, room: 'table', ...options });
    harness.advance(300);
    return Object.assign(client, { received, line: connection.line });
  }

  /** Null if it was taken, or else the reason. */
  async function outcome(promise) {
    const settled = promise.then(
      () => null,
      (refusal) => refusal.message,
    );
    await harness.advanceAsync(200);
    return settled;
  }

  const players = Array.from({ length: seats }, () => join());
  for (const player of players) await outcome(player.ready());
  return { harness, players, join, outcome };
}

const play = (card, wish = 'spades') => ({ type: 'play', card, wish });

test("no byte that a player or a spectator is sent depends on another's hand, or on the stock", async () => {
  async function bytesWith(secrets) {
    const { harness, players, join, outcome } = await table({ deal: { ...DEAL, ...secrets } });
    const [ada, bo] = players;
    const watcher = join({ spectate: true });
    await outcome(ada.act(play(13)));
    expect(await outcome(ada.act(play(0)))).toBeNull();
    await outcome(bo.act({ type: 'draw' }));
    ada.line.cut();
    await harness.advanceAsync(3000);
    expect(await outcome(bo.act(play(13)))).toBeNull();
    await outcome(ada.act({ type: 'draw' }));
    harness.advance(65_000);
    expect(ada.table.view.handSizes).toEqual([4, 5]);
    bo.leave();
    harness.advance(500);
    expect(ada.table).toMatchObject({ phase: 'over', view: { winner: 0 } });
    return { ada: ada.received, bo: bo.received, watcher: watcher.received };
  }
  const one = await bytesWith({});
  // Only the card that Bo shows and the one that Ada draws are as they were.
  const other = await bytesWith({ hands: [DEAL.hands[0], [13, 40, 41, 42]], stock: [43, 27, 44, 45, 46, 47] });
  expect(other.ada).toEqual(one.ada);
  expect(other.watcher).toEqual(one.watcher);
  expect(other.bo).not.toEqual(one.bo);
});

test('an action that is out of turn, illegal or repeated is refused, and changes nothing', async () => {
  const { players, join, outcome } = await table();
  const [ada, bo] = players;
  const watcher = join();
  const views = () => [ada, bo].map(({ table }) => [table.turn, table.view]);
  async function expectRefused(player, action, reason) {
    const before = views();
    expect(await outcome(player.act(action))).toBe(reason);
    expect(views()).toEqual(before);
  }
  await expectRefused(bo, play(25), 'It is not your turn.');
  await expectRefused(watcher, play(0), 'You are watching, and have no seat.');
  await expectRefused(ada, play(25), 'You do not hold that card.');
  await expectRefused(ada, { type: 'pass' }, 'Draw a card before you pass.');

  const twice = await Promise.all([1, 2].map(() => outcome(ada.act({ type: 'draw' }))));
  expect(twice).toEqual([null, 'The game had moved on before that arrived.']);
  expect(ada.table.view.hand).toEqual([0, 1, 2, 3, 26]);
  await expectRefused(ada, { type: 'draw' }, 'You cannot draw again. Play or pass.');
  await expectRefused(ada, play(26), 'Match the suit or the rank, or play an eight.');
});

test('an eight sets the suit, and a player who reloads is back in their seat with their hand', async () => {
  const { players, join, outcome } = await table();
  const [ada, bo] = players;
  await outcome(ada.act(play(1)));
  await outcome(bo.act(play(20, 'clubs')));
  const reloaded = join({ token: bo.token });
  expect(reloaded.table).toMatchObject({ mySeat: 1, turn: 0, view: { hand: [13, 14, 25], top: 20, suit: 'clubs' } });
});

test.each([2, 3, 4])('games of %d end with a winner, and no card is lost or doubled on the way', (seats) => {
  for (let seed = 1; seed <= 50; seed++) {
    const random = seededRandom(seed);
    const shuffle = (cards) => cards.toSorted(() => random() - 0.5);
    let state = rules.setup({ seats, round: seed, shuffle });
    for (let moves = 0; moves < 2000 && rules.whoseTurn(state) !== null; moves++) {
      const seat = rules.whoseTurn(state);
      const card = state.hands[seat].find((held) => fits(held, state));
      const action = card === undefined ? { type: rules.view(state, seat).mayDraw ? 'draw' : 'pass' } : play(card);
      expect(rules.validate(state, action, seat)).toBeNull();
      if (random() < 0.01) state = rules.forfeit(state, { seat, shuffle });
      else
        state =
          random() < 0.3 ? rules.timeout(state, { seat, shuffle }) : rules.reduce(state, action, { seat, shuffle });
      expect([...state.hands.flat(), ...state.stock, ...state.pile, state.top].sort((a, b) => a - b).join()).toBe(
        DECK.join(),
      );
    }
    expect(state.winner).not.toBeNull();
  }
});
