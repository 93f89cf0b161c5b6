/** What a turn-based game's host code sees, and what it supplies. */
import type { Random } from '../../clock.ts';
import type { BasePlayer, BaseRoom, BaseRules } from '../../lobby/base-api.ts';
import type { ActionOf, TurnGame, ViewOf } from '../game.ts';

export interface Chance {
  readonly random: Random;
  /** A copy of `items` in a random order, each order as likely as any other. */
  shuffle<T>(items: readonly T[]): T[];
}

/** Seats run from 0 to `seats - 1`, and `round` counts this room's games from 1. */
export interface Start extends Chance {
  readonly seats: number;
  readonly round: number;
}

export interface TurnMove extends Chance {
  readonly seat: number;
}

/**
 * A game, as functions of its state, which is plain data that never leaves the host. None may be async.
 * `reduce`, `timeout` and `forfeit` get a copy of the state: they may change it, and must return the new state.
 */
export interface TurnRules<G extends TurnGame, State> {
  /** The state at the start. */
  setup(start: Start): State;
  /** A seat, or null once the game is over. */
  whoseTurn(state: State): number | null;
  /** Null for a legal action; otherwise the reason, which only that player is shown. It is always `seat`'s turn. */
  validate(state: State, action: ActionOf<G>, seat: number): string | null;
  reduce(state: State, action: ActionOf<G>, move: TurnMove): State;
  /** All that a seat may know. Spectators get the view for `null`. */
  view(state: State, seat: number | null): ViewOf<G>;
  /** The seat has let `turnMs` run out. */
  timeout?(state: State, move: TurnMove): State;
  /** The seat's player has gone for good, and it must get no more turns. Without this rule, the game is abandoned. */
  forfeit?(state: State, move: TurnMove): State;
}

export interface TurnPlayer<G extends TurnGame = TurnGame> extends BasePlayer<G> {
  /** Null for a spectator. It can change between games. */
  readonly seat: number | null;
}

/** Its `players` include the spectators. */
export type TurnRoom<G extends TurnGame = TurnGame> = Omit<BaseRoom<G, TurnPlayer<G>>, 'collections'>;

export interface TurnRoomRules<G extends TurnGame = TurnGame, State = unknown> extends BaseRules<G, TurnPlayer<G>> {
  /** In place of the game's own `setup`, as for a saved game or a player's own deck. `players` is by seat. */
  setup?(start: Start, players: readonly TurnPlayer<G>[]): State;
  /** A copy of each new state, to save. `played` is null after a set-up, a timeout or a forfeit. */
  changed?(state: State, played: { readonly seat: number; readonly action: ActionOf<G> } | null): void;
  /** A game has ended because a player left. */
  abandoned?(state: State, players: readonly TurnPlayer<G>[]): void;
  /** A game has been played to its end. `players` is by seat, and includes those who left. */
  finished?(state: State, players: readonly TurnPlayer<G>[]): void;
}
