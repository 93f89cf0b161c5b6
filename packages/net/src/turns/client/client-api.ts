/** What a turn-based game's client code sees. */
import type { BaseClient, BaseHappenings, BaseJoinOptions, LinkStats } from '../../session/base-client-api.ts';
import type { Values } from '../../wire/field.ts';
import type { ActionOf, TurnGame, ViewOf } from '../game.ts';

export interface TurnJoinOptions<G extends TurnGame> extends BaseJoinOptions<G> {
  /** Only watch, and never take a seat. Default false. */
  spectate?: boolean;
}

export interface TurnSeat<G extends TurnGame> {
  readonly playerId: number;
  readonly badge: Values<G['badge']>;
  /** A player who left a game stays listed until the next one starts. */
  readonly status: 'online' | 'dropped' | 'left';
  readonly isReady: boolean;
}

/** All that one client knows of its room. Each change makes a new one. */
export type TurnTable<G extends TurnGame> = {
  readonly seats: readonly TurnSeat<G>[];
  /** An index into `seats`, or null for a spectator. It can change between games. */
  readonly mySeat: number | null;
  readonly spectators: number;
  /** How many games have started in this room. */
  readonly round: number;
  /** The whole time for an action, or null with no timer. */
  readonly turnMs: number | null;
} & (
  | { readonly phase: 'waiting'; readonly turn: null; readonly view: null }
  | { readonly phase: 'playing'; readonly turn: number; readonly view: ViewOf<G> }
  | { readonly phase: 'over' | 'abandoned'; readonly turn: null; readonly view: ViewOf<G> }
);

export interface TurnHappenings<G extends TurnGame> extends Omit<BaseHappenings<G>, 'change'> {
  table: TurnTable<G>;
}

export interface TurnClient<G extends TurnGame = TurnGame>
  extends Omit<BaseClient<G, TurnHappenings<G>>, 'collections'> {
  /** Null until the first welcome. The last one stays while offline. */
  readonly table: TurnTable<G> | null;
  /** How long is left to send an action that will arrive in time. Null when no timer runs. */
  readonly timeLeftMs: number | null;
  readonly stats: LinkStats;
  /** A game starts once enough are seated, and all of them are ready and online. Default true. */
  ready(isReady?: boolean): Promise<void>;
  /**
   * Tries an action on the state that `table` shows now. It resolves once `table` shows the result, or rejects with a
   * Refusal that gives the reason. Await it before the next.
   */
  act(action: ActionOf<G>): Promise<void>;
}
