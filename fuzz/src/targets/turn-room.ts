/** A turn-based room in which players get ready, act in and out of turn, and watch. */
import { defineTurnGame, field, joinTurnRoom, type TurnRules, type TurnTable, turnRoom } from '@wingyard/net';
import type { Dice } from '../dice.ts';
import { insist } from '../target.ts';
import { type Actor, type Connection, ignoreOutcome, type Play, type Stage } from '../wire/play.ts';
import { roomTarget } from '../wire/room-target.ts';

const GOAL = 12;
const name = field.text({ maxLength: 8 });
const number = field.integer({ max: 100 });

const counting = defineTurnGame({
  name: 'counting',
  profile: { name },
  badge: { name },
  actions: { add: { amounts: field.list(number, { maxLength: 3 }) }, pass: { excuse: name } },
  view: { total: number, secret: field.optional(number) },
});

type Counting = typeof counting;

interface State {
  total: number;
  turns: number;
  seats: number;
}

const RULES: TurnRules<Counting, State> = {
  setup: ({ seats }) => ({ total: 0, turns: 0, seats }),
  whoseTurn: ({ total, turns, seats }) => (total >= GOAL ? null : turns % seats),
  validate: (_, action) => (action.type === 'add' && action.amounts.length === 0 ? 'Add something.' : null),
  reduce(state, action) {
    const added = action.type === 'add' ? Math.max(...action.amounts) : 0;
    return { ...state, total: state.total + added, turns: state.turns + 1 };
  },
  view: ({ total }, seat) => ({ total, secret: seat }),
  timeout: (state) => ({ ...state, turns: state.turns + 1 }),
};

/** A game's page relies on what the table's type promises. */
function checkTable({ phase, seats, mySeat, turn, view }: TurnTable<Counting>): void {
  insist((view === null) === (phase === 'waiting'), "A table's view does not fit its phase.");
  insist((turn !== null) === (phase === 'playing'), "A table's turn does not fit its phase.");
  for (const seat of [mySeat, turn])
    insist(seat === null || seat < seats.length, 'A table names a seat that it lacks.');
}

function join(connection: Connection, dice: Dice): Actor {
  const profile = { name: 'Adá' };
  const client = joinTurnRoom(counting, { ...connection, room: 'table', profile, spectate: dice.chance(0.2) });
  client.on('table', checkTable);
  function takeTurn({ phase }: TurnTable<Counting>): Promise<void> {
    if (phase !== 'playing') return client.ready();
    return client.act(dice.chance(0.8) ? { type: 'add', amounts: [1, 2] } : { type: 'pass', excuse: 'né' });
  }
  return {
    get isClosed() {
      return client.status === 'closed';
    },
    act() {
      if (client.status === 'online' && client.table && dice.chance(0.6)) ignoreOutcome(takeTurn(client.table));
    },
    leave: () => client.leave(),
  };
}

function openPlay({ dice }: Stage): Play {
  const room = turnRoom(counting, { ...RULES, maxSeats: 3, turnMs: 200 });
  return { room, join: (connection) => join(connection, dice) };
}

export const atHost = roomTarget('host', openPlay);
export const atClient = roomTarget('client', openPlay);
