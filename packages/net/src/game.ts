/** A game's declaration: everything that host and clients must agree on, shared by both. */
import type { Fields, Values } from './wire/field.ts';

export interface EntityKind<F extends Fields = Fields> {
  /** A vector field named `position` places the entity; its first and last components are the ground plane. */
  readonly fields: F;
  /** How far away a player sees it. Default: no limit, as for an entity with no position. */
  readonly viewRadius?: number;
  /** Beyond this it is sent at the far rate, without its near-only fields. Default: no limit. */
  readonly fullRateRadius?: number;
}

export interface RequestKind {
  readonly ask: Fields;
  readonly reply: Fields;
}

type Named<T> = Readonly<Record<string, T>>;
type None = Record<never, never>;

export interface Game {
  /** Tells this game's rooms from others on one host. At most 64 characters. */
  readonly name: string;
  /** Raise it whenever the declaration changes, so that a mismatch can say which side is older. Default 1. */
  readonly version: number;
  /** What a client says about itself when it joins. Only the host sees it. */
  readonly profile: Fields;
  /** What a player asks for in one step. */
  readonly input: Fields;
  /** A player's own state, which their input moves and their client predicts. */
  readonly state: Fields;
  /** What players see moving around them. In an owned room, the kinds that can be spawned and what each is made from. */
  readonly entities: Named<EntityKind>;
  /** Large, slowly changing maps that every client holds in full. */
  readonly collections: Named<Fields>;
  /** One-off messages from the host. */
  readonly events: Named<Fields>;
  /** What a client may ask the host to do. */
  readonly requests: Named<RequestKind>;
}

type Optional = Exclude<keyof Game, 'name' | 'version'>;

/** A declaration with its missing parts filled in. */
export type Declared<D> = Pick<Game, 'name' | 'version'> & {
  readonly [Part in Optional]: Part extends keyof D ? D[Part] : None;
};

/** Declares a game. Only `name` is needed. */
export function defineGame<D extends Pick<Game, 'name'> & Partial<Game>>(declaration: D): Declared<D> {
  const empty = { profile: {}, input: {}, state: {}, entities: {}, collections: {}, events: {}, requests: {} };
  return { version: 1, ...empty, ...declaration } as unknown as Declared<D>;
}

export type InputOf<G extends Game> = Values<G['input']>;
export type StateOf<G extends Game> = Values<G['state']>;
export type EntityStateOf<G extends Game, Kind extends keyof G['entities']> = Values<G['entities'][Kind]['fields']>;
export type AskOf<G extends Game, Name extends keyof G['requests']> = Values<G['requests'][Name]['ask']>;
export type ReplyOf<G extends Game, Name extends keyof G['requests']> = Values<G['requests'][Name]['reply']>;
