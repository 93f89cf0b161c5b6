/** How a turn-based game rides on a session: actions are requests, and the table is the host's only own message. */
import type { RequestKind } from '../game.ts';
import { Schema } from '../schema.ts';
import { WireError } from '../wire/bits.ts';
import { list, nestedRecord, optional } from '../wire/compound-fields.ts';
import { boolean, choice, integer } from '../wire/discrete-fields.ts';
import type { AnyValues, Values } from '../wire/field.ts';
import type { TurnGame } from './game.ts';

export const MAX_SEATS = 32;
export const MAX_TURN_MS = 2 ** 32 - 1;

const RESERVED_PREFIX = 'turn:';
export const READY_REQUEST = `${RESERVED_PREFIX}ready`;
export const ACTION_PREFIX = `${RESERVED_PREFIX}act:`;

const uint32 = integer({ max: 2 ** 32 - 1 });
/** After a game, newcomers are listed behind those who left it. */
const MAX_LISTED_SEATS = 2 * MAX_SEATS;
const seatNumber = optional(integer({ max: MAX_LISTED_SEATS - 1 }));

function tableFields({ badge, view }: TurnGame) {
  const seat = nestedRecord({
    playerId: uint32,
    badge: nestedRecord(badge),
    status: choice(['online', 'dropped', 'left']),
    isReady: boolean(),
  });
  return {
    stamp: uint32,
    timeLeftMs: optional(uint32),
    turnMs: optional(uint32),
    phase: choice(['waiting', 'playing', 'over', 'abandoned']),
    round: uint32,
    seats: list(seat, { maxLength: MAX_LISTED_SEATS }),
    spectators: uint32,
    mySeat: seatNumber,
    turn: seatNumber,
    view: optional(nestedRecord(view)),
  };
}

export type TableMessage = Values<ReturnType<typeof tableFields>>;

/** Throws a WireError for a table whose fields are each in range, but do not fit together. */
export function checkTable({ phase, seats, mySeat, turn, view }: TableMessage): void {
  if (Math.max(mySeat ?? -1, turn ?? -1) >= seats.length) throw new WireError('a table names a seat that it lacks');
  if ((view === null) !== (phase === 'waiting') || (turn !== null) !== (phase === 'playing')) {
    throw new WireError("a table's view or turn does not fit its phase");
  }
}

/** What a hello carries in place of the game's profile. */
export type Introduction = { spectate: boolean; profile: AnyValues };

/** `stamp` names the state that the player was looking at. */
export type ActionAsk = { stamp: number; fields: AnyValues };

export function turnSchema(game: TurnGame): Schema {
  const taken = Object.keys(game.requests).find((name) => name.startsWith(RESERVED_PREFIX));
  if (taken) throw new RangeError(`The request "${taken}" begins with "${RESERVED_PREFIX}", which is reserved.`);

  const requests: Record<string, RequestKind> = { ...game.requests };
  requests[READY_REQUEST] = { ask: { isReady: boolean() }, reply: {} };
  for (const [name, fields] of Object.entries(game.actions)) {
    requests[ACTION_PREFIX + name] = { ask: { stamp: uint32, fields: nestedRecord(fields) }, reply: {} };
  }
  const profile = { spectate: boolean(), profile: nestedRecord(game.profile) };
  return new Schema({ ...game, profile, state: tableFields(game), requests }, 'turns');
}
