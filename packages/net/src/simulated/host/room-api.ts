/** What a game's host code sees of a simulated room, and what it supplies. */
import type { EntityStateOf, Game, InputOf, StateOf } from '../../game.ts';
import type { BasePlayer, BaseRoom, BaseRules } from '../../lobby/base-api.ts';
import type { Step } from '../step.ts';
import type { Entity } from './host-entity.ts';

type EntityStates<G extends Game> = { [Kind in keyof G['entities']]: EntityStateOf<G, Kind> };

export interface Player<G extends Game = Game> extends BasePlayer<G> {
  /** True while no input moves them: dropped, silent for a second, or not yet started. */
  readonly frozen: boolean;
  /** What their client predicts. To change it from outside `move`, assign a new object: the client is told. */
  state: Readonly<StateOf<G>>;
  /** The entity that their view is centred on. Default: none, which is the origin. */
  focus: Entity<EntityStates<G>[keyof G['entities']]> | null;
}

export interface Room<G extends Game = Game> extends BaseRoom<G, Player<G>> {
  /** The number of the step that is running or last ran. */
  readonly step: number;
  /** Fields that are left out begin at their neutral value. */
  spawn<Kind extends keyof G['entities']>(
    kind: Kind,
    state?: Partial<EntityStateOf<G, Kind>>,
  ): Entity<EntityStateOf<G, Kind>>;
}

/** One room's rules. Whatever a callback throws ends this room alone; a request handler, that request alone. */
export interface RoomRules<G extends Game = Game> extends BaseRules<G, Player<G>> {
  /** Set the player's `state` and `focus` here, or throw a Refusal. It cannot be async. */
  join?(player: Player<G>): void;
  /** One step of one player. It may change `state` and return it. It must give the same result as their client's. */
  move?(state: StateOf<G>, input: Readonly<InputOf<G>>, step: Step, player: Player<G>): StateOf<G>;
  /** Promises that `move` gives a state that is within its fields' ranges and precisions, to save rounding it. Default false. */
  readonly moveRounds?: boolean;
  /** Runs in each step, after every player has moved. */
  step?(): void;
}
