/** A turn-based game's declaration: everything that host and clients must agree on, shared by both. */
import { defineGame, type Game } from '../game.ts';
import type { Fields, Values } from '../wire/field.ts';

export interface TurnGame extends Game {
  /** What a player may try on their turn, by name. No field may be called `type`. */
  readonly actions: Readonly<Record<string, Fields>>;
  /** What one viewer sees of the state. */
  readonly view: Fields;
  /** What everyone sees of a seated player, such as a name. */
  readonly badge: Fields;
}

type Declaration = Pick<TurnGame, 'name' | 'actions' | 'view'> &
  Partial<Pick<TurnGame, 'version' | 'profile' | 'badge' | 'events' | 'requests'>>;

/** A declaration with its missing parts filled in. */
export type DeclaredTurnGame<D> = Pick<Game, 'name' | 'version'> & {
  readonly [Part in Exclude<keyof TurnGame, 'name' | 'version'>]: Part extends keyof D ? D[Part] : Record<never, never>;
};

/** Declares a turn-based game. `name`, `actions` and `view` are needed. */
export function defineTurnGame<D extends Declaration>(declaration: D): DeclaredTurnGame<D> {
  for (const [name, fields] of Object.entries(declaration.actions)) {
    if ('type' in fields) throw new RangeError(`The action "${name}" has a field called "type". Rename the field.`);
  }
  if ('collections' in declaration) throw new RangeError('A turn-based game has no collections. Use its view.');
  return { badge: {}, ...defineGame(declaration) } as unknown as DeclaredTurnGame<D>;
}

/** Any one of a game's actions: its fields, and its name as `type`. */
export type ActionOf<G extends TurnGame> = {
  [Name in keyof G['actions']]: { type: Name } & Values<G['actions'][Name]>;
}[keyof G['actions']];

export type ViewOf<G extends TurnGame> = Values<G['view']>;
