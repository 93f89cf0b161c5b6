/** An owned room's reliable messages: what a client asks and reports, and the host's news of its table. */
import { list, optional, record } from '../wire/compound-fields.ts';
import { boolean, bytes, choice, exact, integer, text } from '../wire/discrete-fields.ts';
import type { Field } from '../wire/field.ts';

export const MAX_SPAWN_DATA_BYTES = 1024;
/** Asks, and likewise full states, in one report. */
export const MAX_REPORT_ITEMS = 256;
/** What a client paces itself to. The host closes a connection at twice this. */
export const ASKS_PER_SECOND = 120;

type ValueOf<F> = F extends Field<infer T> ? T : never;

const uint32 = integer({ max: 2 ** 32 - 1 });
const packed = bytes({ maxLength: 16_384 });
const many = <T>(item: Field<T>) => list(item, { maxLength: 2 ** 20 });

export const entityId = text({ maxLength: 64 });

/** A kind's index in the game's `entities`, and its encoded fields. */
const origin = record({ kind: integer({ max: 65_535 }), data: bytes({ maxLength: MAX_SPAWN_DATA_BYTES }) });
export type Origin = ValueOf<typeof origin>;

const ask = record({
  verb: choice(['claim', 'possess', 'release', 'remove', 'spawn']),
  id: entityId,
  origin: optional(origin),
});
export type Ask = ValueOf<typeof ask>;

/** `isForAll` makes every replica snap to it. Otherwise the host keeps it for late joins and takeovers. */
const fullState = record({ number: uint32, epoch: uint32, capturedAtMs: exact(), isForAll: boolean(), state: packed });
export type FullState = ValueOf<typeof fullState>;

export const report = record({
  isHidden: boolean(),
  fulls: list(fullState, { maxLength: MAX_REPORT_ITEMS }),
  asks: list(ask, { maxLength: MAX_REPORT_ITEMS }),
});
export type Report = ValueOf<typeof report>;

const presence = choice(['active', 'away', 'dropped']);
/** `away` is online but not simulating: hidden, silent or not yet started. */
export type Presence = 'active' | 'away' | 'dropped';

const row = record({
  number: uint32,
  id: entityId,
  /** Null for an entity of the scene. */
  origin: optional(origin),
  isCharacter: boolean(),
  epoch: uint32,
  owner: optional(uint32),
  possessor: optional(uint32),
  isTakeover: boolean(),
});
export type Row = ValueOf<typeof row>;

/** Both times are on the host's clock. */
const keptState = record({ capturedAtMs: exact(), receivedAtMs: exact(), state: packed });
export type KeptState = ValueOf<typeof keptState>;

const exactState = record({ number: uint32, full: optional(keptState), latest: optional(keptState) });
export type ExactState = ValueOf<typeof exactState>;

export const news = record({
  hostMs: exact(),
  /** Null when nobody's presence has changed. */
  players: optional(many(record({ id: uint32, presence }))),
  removed: many(uint32),
  rows: many(row),
  exacts: many(exactState),
  /** One for each ask, in order. */
  answers: many(boolean()),
});
export type News = ValueOf<typeof news>;
