/** What a game's host code sees of a simulated room, and what it supplies. */
import type { AskOf, EntityStateOf, Game, InputOf, ReplyOf, StateOf } from '../../game.ts';
import type { Collection } from '../../session/collection.ts';
import type { Values } from '../../wire/field.ts';
import type { Step } from '../step.ts';
import type { Entity } from './host-entity.ts';

type EntityStates<G extends Game> = { [Kind in keyof G['entities']]: EntityStateOf<G, Kind> };

export interface Player<G extends Game = Game> {
  /** From 1 up, and never reused while the room is open. */
  readonly id: number;
  readonly profile: Values<G['profile']>;
  /** A dropped player keeps their slot until they resume or the hold ends. */
  readonly status: 'online' | 'dropped';
  /** True while no input moves them: dropped, silent for a second, or not yet started. */
  readonly frozen: boolean;
  /** What their client predicts. To change it from outside `move`, assign a new object: the client is told. */
  state: Readonly<StateOf<G>>;
  /** The entity that their view is centred on. Default: none, which is the origin. */
  focus: Entity<EntityStates<G>[keyof G['entities']]> | null;
  /** Reaches them in the next frame, unless they are dropped. */
  send<Name extends keyof G['events']>(event: Name, data: Values<G['events'][Name]>): void;
  /** Frees the slot at once. Their client shows `message` and does not come back by itself.
   * Called from a callback, their `leave` runs after it has returned. */
  kick(message: string, code?: 'kicked' | 'banned'): void;
}

export interface Room<G extends Game = Game> {
  readonly name: string;
  /** The number of the step that is running or last ran. */
  readonly step: number;
  readonly players: ReadonlyMap<number, Player<G>>;
  readonly collections: { readonly [Name in keyof G['collections']]: Collection<Values<G['collections'][Name]>> };
  /** Fields that are left out begin at their neutral value. */
  spawn<Kind extends keyof G['entities']>(
    kind: Kind,
    state?: Partial<EntityStateOf<G, Kind>>,
  ): Entity<EntityStateOf<G, Kind>>;
  broadcast<Name extends keyof G['events']>(event: Name, data: Values<G['events'][Name]>): void;
  /** Sends a chat line of up to 2,000 characters. By default it is from nobody, and to everybody. */
  say(text: string, options?: { from?: Player<G>; to?: Iterable<Player<G>> }): void;
  /** Sends up to 1,200 bytes, addressed like a chat line. It is dropped for anyone who is offline or falling behind. */
  sendPacket(bytes: Uint8Array, options?: { from?: Player<G>; to?: Iterable<Player<G>> }): void;
}

type Handler<G extends Game, Name extends keyof G['requests']> = (
  player: Player<G>,
  ask: AskOf<G, Name>,
) => ReplyOf<G, Name> | Promise<ReplyOf<G, Name>>;

/** One room's rules. Whatever a callback throws ends this room alone; a request handler, that request alone. */
export interface RoomRules<G extends Game = Game> {
  /** Set the player's `state` and `focus` here, or throw a Refusal. It cannot be async. */
  join?(player: Player<G>): void;
  /** One step of one player. It may change `state` and return it. It must give the same result as their client's. */
  move?(state: StateOf<G>, input: Readonly<InputOf<G>>, step: Step, player: Player<G>): StateOf<G>;
  /** Runs in each step, after every player has moved. */
  step?(): void;
  drop?(player: Player<G>): void;
  resume?(player: Player<G>): void;
  /** The player has gone for good: they left, were kicked, did not come back, or the host is closing. */
  leave?(player: Player<G>): void;
  /** A line from a client. Nobody else sees it unless you pass it to `room.say`. */
  chat?(player: Player<G>, text: string): void;
  /** A packet from a client, yours to keep. Nobody else gets it unless you pass it to `room.sendPacket`. */
  packet?(player: Player<G>, bytes: Uint8Array): void;
  requests?: { [Name in keyof G['requests']]: Handler<G, Name> };
  /** The room has closed. */
  dispose?(): void;
}
