import { expect, test } from 'vitest';
import { Refusal } from '../session/close-reason.ts';
import { Harness } from '../testing/harness.ts';
import * as field from '../wire/field-kinds.ts';
import { joinTurnRoom } from './client/join-turn-room.ts';
import { defineTurnGame } from './game.ts';
import { turnRoom } from './host/turn-room.ts';

const number = field.integer({ max: 100 });
const name = field.text({ maxLength: 8 });
const game = defineTurnGame({
  name: 'count to ten',
  profile: { name, password: name },
  badge: { name },
  actions: { add: { amount: number } },
  view: { total: number, secret: field.optional(number) },
});

function add(state, amount) {
  state.total += amount;
  state.order.push(state.order.shift());
  return state;
}

const RULES = {
  setup: ({ seats }) => ({ total: 0, order: Array.from({ length: seats }, (_, seat) => seat) }),
  whoseTurn: ({ total, order }) => (total >= 10 ? null : order[0]),
  validate: (_, { amount }) => (amount > 5 ? 'Five at most.' : null),
  reduce: (state, { amount }) => add(state, amount),
  view: ({ total }, seat) => ({ total, secret: seat === null ? null : 40 + seat, undeclared: 'stays here' }),
};

function parlour(options = {}) {
  const errors = [];
  const harness = new Harness({
    rooms: [turnRoom(game, { ...RULES, ...options })],
    onError: (error) => errors.push(error),
  });
  function join(playerName, more = {}) {
    const connection = harness.connection('far');
    const client = joinTurnRoom(game, { ...connection, profile: { name: playerName, password: 'hush' }, ...more });
    harness.advance(600);
    return Object.assign(client, { line: connection.line });
  }
  /** Null if it was taken, or else the reason. */
  async function outcome(promise, ms = 400) {
    const settled = promise.then(
      () => null,
      (refusal) => refusal.message,
    );
    await harness.advanceAsync(ms);
    return settled;
  }
  async function start(names = ['Ada', 'Bo']) {
    const players = names.map((playerName) => join(playerName));
    for (const player of players) await outcome(player.ready());
    return players;
  }
  return {
    harness,
    errors,
    join,
    outcome,
    start,
    add: (player, amount) => outcome(player.act({ type: 'add', amount })),
  };
}

test('a game starts when all are ready, shows each their own view, ends, and can be played again', async () => {
  const results = [];
  const finished = ({ total }, players) => results.push([total, players.map(({ profile }) => profile.name)]);
  const { join, outcome, add } = parlour({ create: () => ({ finished }) });
  const [ada, bo] = [join('Ada'), join('Bo')];
  await outcome(ada.ready());
  expect(bo.table).toMatchObject({ phase: 'waiting', view: null, mySeat: 1 });
  expect(bo.table.seats[0]).toEqual({
    playerId: ada.playerId,
    badge: { name: 'Ada' },
    status: 'online',
    isReady: true,
  });
  expect(await add(ada, 1)).toBe('No game is being played.');

  await outcome(bo.ready());
  expect([ada.table.view, bo.table.view]).toEqual([
    { total: 0, secret: 40 },
    { total: 0, secret: 41 },
  ]);
  expect([await add(bo, 1), await add(ada, 6), await add(ada, 5), await add(bo, 5)]).toEqual([
    'It is not your turn.',
    'Five at most.',
    null,
    null,
  ]);
  expect([ada.table.phase, results]).toEqual(['over', [[10, ['Ada', 'Bo']]]]);

  for (const player of [ada, bo]) await outcome(player.ready());
  expect(ada.table).toMatchObject({ phase: 'playing', round: 2, view: { total: 0 } });
});

test('`act` resolves once the table shows its result, and an idle room sends only heartbeats', async () => {
  const { harness, start, outcome } = parlour();
  const [ada] = await start();
  let totalThen = null;
  await outcome(ada.act({ type: 'add', amount: 2 }).then(() => (totalThen = ada.table.view.total)));
  expect(totalThen).toBe(2);
  const before = ada.stats.bytesIn;
  harness.advance(60_000);
  expect(ada.stats.bytesIn - before).toBeLessThan(100);
});

test.each([0, 60, 150])(
  'an action whose link is lost after %d ms counts once, and the player keeps their seat',
  async (ms) => {
    const { harness, start, outcome } = parlour();
    const [ada, bo] = await start();
    const acted = ada.act({ type: 'add', amount: 3 });
    harness.advance(ms);
    ada.line.cut();
    harness.advance(400);
    expect(bo.table.seats[0].status).toBe('dropped');
    expect(await outcome(acted, 3000)).toBeNull();
    expect(ada.table).toMatchObject({ mySeat: 0, turn: 1, view: { total: 3, secret: 40 } });
    expect(bo.table.seats[0].status).toBe('online');
  },
);

test('matchmaking leads only to a free seat, and a latecomer by name watches until there is one', async () => {
  const { join, start, add, harness } = parlour({ maxSeats: 3, maxSpectators: 2 });
  const [ada, bo] = await start();
  expect(join('Cy').room).not.toBe(ada.room);
  const [watcher, late] = [join('Wen', { room: ada.room, spectate: true }), join('Di', { room: ada.room })];
  expect(late.table).toMatchObject({ mySeat: null, spectators: 2, view: { secret: null } });
  expect(join('Ed', { room: ada.room }).closeReason.code).toBe('full');
  await add(ada, 5);
  await add(bo, 5);
  harness.advance(100);
  expect([late.table.mySeat, late.table.view.secret, watcher.table.mySeat]).toEqual([2, null, null]);
});

test('the timer applies the timeout rule, starts again with each action, and allows for the round trip', async () => {
  const { harness, start, add: act } = parlour({ turnMs: 5000, timeout: (state) => add(state, 1) });
  const [ada, bo] = await start();
  harness.advance(ada.timeLeftMs - 50);
  expect(await act(ada, 2)).toBeNull();
  harness.advance(4000);
  expect(bo.table).toMatchObject({ turn: 1, view: { total: 2 } });
  harness.advance(1000);
  expect(bo.table).toMatchObject({ turn: 0, view: { total: 3 } });
  for (const player of [ada, bo]) player.leave();
  harness.advance(500);
  expect(harness.clock.pendingTimers).toBe(0);
});

test('a player who is gone past the hold forfeits, or without that rule the game is abandoned', async () => {
  const forfeit = (state, { seat }) => ({ ...state, order: state.order.filter((other) => other !== seat) });
  for (const [options, table] of [
    [{ forfeit }, { phase: 'playing', turn: 1 }],
    [{}, { phase: 'abandoned', turn: null }],
  ]) {
    const { harness, start } = parlour({ maxSeats: 3, minSeats: 3, ...options });
    const [ada, bo] = await start(['Ada', 'Bo', 'Cy']);
    ada.line.isDown = true;
    ada.line.cut();
    harness.advance(44_000);
    expect(bo.table.turn).toBe(0);
    harness.advance(2000);
    expect(bo.table).toMatchObject({ ...table, mySeat: 1, seats: [{ status: 'left' }, {}, {}] });
  }
});

test('a reducer that throws half way changes nothing, and its words stay on the host', async () => {
  const reduce = (state, { amount }) => {
    add(state, amount);
    if (amount === 4) throw new Error('The secret is 41.');
    return state;
  };
  const { start, add: act, errors } = parlour({ reduce });
  const [ada] = await start();
  expect(await act(ada, 4)).toMatch(/^[^4]+$/);
  expect(await act(ada, 1)).toBeNull();
  expect([ada.table.view.total, errors.map(({ message }) => message)]).toEqual([1, ['The secret is 41.']]);
});

test('a player whom the game turns away takes no seat', () => {
  const refuseBo = ({ profile }) => {
    if (profile.name === 'Bo') throw new Refusal('Not you.');
  };
  const { join } = parlour({ create: () => ({ join: refuseBo }) });
  const [, bo, cy] = ['Ada', 'Bo', 'Cy'].map((playerName) => join(playerName));
  expect([bo.closeReason.message, cy.table.mySeat]).toEqual(['Not you.', 1]);
});

test('mistakes in a declaration are named at once', () => {
  expect(() => turnRoom(game, { ...RULES, view: undefined })).toThrow('needs the rule `view`');
  expect(() => turnRoom(game, { ...RULES, turnMs: 1000 })).toThrow('needs a `timeout` rule');
  expect(() => turnRoom(game, { ...RULES, maxSeats: 33 })).toThrow('maxSeats must be a whole number from 2 to 32');
  expect(() => defineTurnGame({ name: 'x', view: {}, actions: { go: { type: number } } })).toThrow('called "type"');
});

test.each([101, -1, 1.5, Number.NaN, undefined])(
  'an action with %s is not clamped into a legal one',
  async (amount) => {
    const { start, add } = parlour();
    const [ada] = await start();
    expect(await add(ada, amount)).toBe(`The action "add" cannot have ${amount} as its \`amount\`.`);
    expect(ada.table).toMatchObject({ turn: 0, view: { total: 0 } });
  },
);

test("a room's own rules save a game at each change, hear that it was abandoned, and take it up again", async () => {
  const heard = [];
  let saved = null;
  const create = (room) => ({
    setup(start, players) {
      heard.push(players.map(({ profile }) => profile.name));
      return saved ?? RULES.setup(start);
    },
    changed(state, played) {
      saved = state;
      heard.push(played);
    },
    abandoned: ({ total }) => heard.push(`abandoned at ${total}, with ${room.players.size} left`),
  });
  const { start, add, harness, errors } = parlour({ create });
  const [ada, bo] = await start();
  await add(ada, 4);
  await add(bo, 6);
  for (const player of [ada, bo]) player.leave();
  harness.advance(1000);
  const played = { seat: 0, action: { type: 'add', amount: 4 } };
  expect(heard).toEqual([['Ada', 'Bo'], null, played, 'abandoned at 4, with 1 left']);

  const [cy] = await start(['Cy', 'Di']);
  expect([cy.table.view.total, cy.table.turn, errors]).toEqual([4, 1, []]);
});

test('whoever keeps a ready player waiting loses their seat, and a newcomer has the whole time', async () => {
  const { join, outcome, harness } = parlour({ maxSeats: 3, readyWithinMs: 30_000 });
  const [ada, bo] = [join('Ada'), join('Bo')];
  harness.advance(60_000);
  await outcome(ada.ready());
  harness.advance(25_000);
  const cy = join('Cy');
  expect(bo.status).toBe('online');
  harness.advance(25_000);
  expect([bo.closeReason.message, cy.status]).toEqual([expect.stringContaining('waited 30 s'), 'online']);
  await outcome(cy.ready());
  harness.advance(60_000);
  expect([ada.status, cy.status, ada.table.phase]).toEqual(['online', 'online', 'playing']);
});
