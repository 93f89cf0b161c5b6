/** What a game's host code sees of every kind of room, and the rules that every kind takes. */
import type { AskOf, Game, ReplyOf } from '../game.ts';
import type { Collection } from '../session/collection.ts';
import type { Values } from '../wire/field.ts';

export interface BasePlayer<G extends Game = Game> {
  /** From 1 up, and never reused while the room is open. */
  readonly id: number;
  readonly profile: Values<G['profile']>;
  /** A dropped player keeps their slot until they resume or the hold ends. */
  readonly status: 'online' | 'dropped';
  /** Reaches them in the next frame, unless they are dropped. */
  send<Name extends keyof G['events']>(event: Name, data: Values<G['events'][Name]>): void;
  /** Frees the slot at once. Their client shows `message` and does not come back by itself.
   * Called from a callback, their `leave` runs after it has returned. */
  kick(message: string, code?: 'kicked' | 'banned'): void;
}

export interface BaseRoom<G extends Game, P> {
  readonly name: string;
  /** True while players leave only because the host is closing, or closing this room. */
  readonly isShuttingDown: boolean;
  readonly players: ReadonlyMap<number, P>;
  readonly collections: { readonly [Name in keyof G['collections']]: Collection<Values<G['collections'][Name]>> };
  broadcast<Name extends keyof G['events']>(event: Name, data: Values<G['events'][Name]>): void;
  /** Sends a chat line of up to 2,000 characters. By default it is from nobody, and to everybody. */
  say(text: string, options?: { from?: P; to?: Iterable<P> }): void;
  /** Sends up to 1,200 bytes, addressed like a chat line. It is dropped for anyone who is offline or falling behind. */
  sendPacket(bytes: Uint8Array, options?: { from?: P; to?: Iterable<P> }): void;
}

type Handler<G extends Game, P, Name extends keyof G['requests']> = (
  player: P,
  ask: AskOf<G, Name>,
) => ReplyOf<G, Name> | Promise<ReplyOf<G, Name>>;

export interface BaseRules<G extends Game, P> {
  /** Set the player up here, or throw a Refusal. It cannot be async. */
  join?(player: P): void;
  drop?(player: P): void;
  resume?(player: P): void;
  /** The player has gone for good: they left, were kicked, did not come back, or the host is closing. */
  leave?(player: P): void;
  /** A line from a client. Nobody else sees it unless you pass it to `room.say`. */
  chat?(player: P, text: string): void;
  /** A packet from a client, yours to keep. Nobody else gets it unless you pass it to `room.sendPacket`. */
  packet?(player: P, bytes: Uint8Array): void;
  requests?: { [Name in keyof G['requests']]: Handler<G, P, Name> };
  /** The room has closed. */
  dispose?(): void;
}

export interface BaseRoomOptions<G extends Game> {
  /**
   * Called for each newcomer before a room is found or opened for them, but not for a resume. It may be async, as for a
   * look in a database, and a Refusal turns them away. `room` is the name that they asked for.
   */
  admit?(newcomer: { room: string | null; profile: Values<G['profile']> }): void | Promise<void>;
}
