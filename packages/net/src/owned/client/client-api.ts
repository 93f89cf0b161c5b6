/** What a game's client code sees of an owned room. */
import type { Cancel } from '../../clock.ts';
import type { CorrectionOutcome, INetworkSyncable } from '../../correction/syncable.ts';
import type { EntityStateOf, Game } from '../../game.ts';
import type { BaseClient, BaseHappenings, BaseJoinOptions, LinkStats } from '../../session/base-client-api.ts';
import type { Presence } from '../control.ts';

/** One entity's standing in the room. Keep it beside the entity. */
export interface SharedEntity {
  readonly id: string;
  /** Null for an entity of the scene. */
  readonly kind: string | null;
  /** Players' ids, as the host last said. */
  readonly owner: number | null;
  readonly possessor: number | null;
  /** Rises with each change of either. */
  readonly epoch: number;
  /** True while it is simulated here and not corrected: owned, or claimed and not yet refused. */
  readonly isMine: boolean;
  /** True while this player possesses it, so that local input should drive it. */
  readonly isControlled: boolean;
  /** True while its owner is away or dropped and it cannot be taken over, as for their character. */
  readonly isFrozen: boolean;
  readonly isRemoved: boolean;
  /**
   * Call whenever something of yours touches it, as often as you like. A free entity is yours at once, until the host
   * says otherwise. One that you own stays yours.
   */
  claim(): void;
  /** Asks for control, and ownership with it. False if someone else has it, a rule says no, or the link is down. */
  possess(): Promise<boolean>;
  /** Gives up control at once, or calls off a `possess` that is not yet answered. You still own it. */
  release(): void;
  /** Its owner calls this after a teleport or a structural change. Every replica snaps to its full state. */
  snap(): void;
  /** Removes it for everyone. False unless you own it and the rules allow it. A character cannot be removed. */
  remove(): Promise<boolean>;
  /** Hears of its removal: at once, if that has happened. Take it out of your world here. */
  onExit(listener: () => void): Cancel;
}

/** Makes the local entity for each kind that the game declares, whoever spawned it. */
export type Spawners<G extends Game> = {
  [Kind in keyof G['entities']]: (data: EntityStateOf<G, Kind>, shared: SharedEntity) => INetworkSyncable;
};

export type OwnedJoinOptions<G extends Game> = BaseJoinOptions<G> &
  (keyof G['entities'] extends never ? { spawners?: Spawners<G> } : { spawners: Spawners<G> });

export interface OwnedStats extends LinkStats {
  /** How many corrections have had each outcome. */
  readonly outcomes: Readonly<Record<CorrectionOutcome, number>>;
  /** How many times a state has had to wait a tick because this client owns more than it may send. */
  readonly deferredStates: number;
}

export interface OwnedHappenings<G extends Game> extends BaseHappenings<G> {
  /** It has been spawned, or is a registered entity of a scene that the host has confirmed or brought back. */
  enter: SharedEntity;
  exit: SharedEntity;
  /** Its owner or possessor has changed. */
  grant: SharedEntity;
  /** Null when the player has left. */
  presence: { player: number; presence: Presence | null };
}

export interface OwnedClient<G extends Game = Game> extends BaseClient<G, OwnedHappenings<G>> {
  readonly entities: ReadonlyMap<string, SharedEntity>;
  /** Everyone in the room, by id. */
  readonly players: ReadonlyMap<number, Presence>;
  readonly stats: OwnedStats;
  /** Binds an id of the room's `scene` to its entity here. Register all of them before the first `update`. */
  register(id: string, entity: INetworkSyncable): SharedEntity;
  /** Makes it here at once, owned by this player. It exits if the host refuses. Null when offline or at a limit. */
  spawn<Kind extends keyof G['entities']>(kind: Kind, data?: Partial<EntityStateOf<G, Kind>>): SharedEntity | null;
  /**
   * Call before each step of your simulation, with the step's length. It corrects replicas, gives them their input, and
   * sends what is due. `behindMs` is how far the simulation is behind real time: a fixed-step loop's accumulator.
   */
  update(dtMs: number, behindMs?: number): void;
  /** While hidden, others take over what this player owns. `watchBrowser` calls it. */
  setHidden(hidden: boolean): void;
}
