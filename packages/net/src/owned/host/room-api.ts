/** What a game's host code sees of an owned room, and what it supplies. */
import type { EntityStateOf, Game } from '../../game.ts';
import type { BasePlayer, BaseRoom, BaseRules } from '../../lobby/base-api.ts';

export interface OwnedPlayer<G extends Game = Game> extends BasePlayer<G> {
  /** False while they are dropped, hidden, silent or not yet started. */
  readonly isActive: boolean;
  readonly character: OwnedEntity<G> | null;
}

/** A row of the host's table. */
export interface OwnedEntity<G extends Game = Game> {
  readonly id: string;
  /** Null for an entity of the scene. */
  readonly kind: keyof G['entities'] | null;
  /** Who simulates it. Null only while the room has no player. */
  readonly owner: OwnedPlayer<G> | null;
  /** Who controls it: its owner, or nobody. */
  readonly possessor: OwnedPlayer<G> | null;
  /** Rises with each change of either. */
  readonly epoch: number;
  /** What its owner last sent, if anything. It is plain JSON, and no more trustworthy than its owner. */
  readonly state: unknown;
  remove(): void;
}

export interface OwnedRoom<G extends Game = Game> extends BaseRoom<G, OwnedPlayer<G>> {
  readonly entities: ReadonlyMap<string, OwnedEntity<G>>;
  /** The nearest active player gets it. Null, and nothing is made, in a room that has `maxEntities`. */
  spawn<Kind extends keyof G['entities']>(kind: Kind, data?: Partial<EntityStateOf<G, Kind>>): OwnedEntity<G> | null;
  /** Replaces the player's character. It is theirs alone: it freezes while they are away, and goes when they leave. */
  spawnCharacter<Kind extends keyof G['entities']>(
    player: OwnedPlayer<G>,
    kind: Kind,
    data?: Partial<EntityStateOf<G, Kind>>,
  ): OwnedEntity<G>;
}

type Spawn<G extends Game> = {
  [Kind in keyof G['entities']]: { kind: Kind; data: EntityStateOf<G, Kind> };
}[keyof G['entities']];

/** One room's rules. Whatever a callback throws ends this room alone; a request handler, that request alone. */
export interface OwnedRoomRules<G extends Game = Game> extends BaseRules<G, OwnedPlayer<G>> {
  /** Asked when a client spawns something within the limits. Default: yes. */
  allowSpawn?(player: OwnedPlayer<G>, spawn: Spawn<G>): boolean;
  /** Asked when a client wants an entity that nobody possesses. Default: yes. */
  allowPossess?(player: OwnedPlayer<G>, entity: OwnedEntity<G>): boolean;
  /** Asked when a client removes an entity that it owns, other than its character. Default: yes. */
  allowRemove?(player: OwnedPlayer<G>, entity: OwnedEntity<G>): boolean;
}
