/** What a game's client code sees of a simulated room. */
import type { EntityStateOf, Game, InputOf, StateOf } from '../../game.ts';
import type { BaseClient, BaseHappenings, BaseJoinOptions, LinkStats } from '../../session/base-client-api.ts';
import type { Step } from '../step.ts';
import type { RemoteEntity } from './replica-entity.ts';
import type { SmoothingOptions } from './smoothing.ts';

export interface JoinOptions<G extends Game> extends BaseJoinOptions<G>, Partial<SmoothingOptions> {
  /** The host's `move`, to predict with. Without it the client only sends input, which suits a bot. */
  move?(state: StateOf<G>, input: Readonly<InputOf<G>>, step: Step): StateOf<G>;
  /** @internal For load tests. False leaves each entity's `state` as it entered view. */
  interpolates?: boolean;
}

export interface NetStats extends LinkStats {
  /** How early input reaches the host. Negative when it is late. */
  readonly inputBufferSteps: number;
  /** How far near entities are drawn behind the newest snapshot. */
  readonly interpolationDelayMs: number;
  /** How many times the host's state has differed from the prediction, by however little. */
  readonly corrections: number;
}

/** Where a client is in the host's count of steps, for simulating other things in step with the player. */
export interface RoomTime {
  /** The moment that `state` shows, with its fraction, as of the last `update`. */
  readonly predictedStep: number;
  /** The moment that near entities' `state` shows, likewise. */
  readonly interpolatedStep: number;
  /** The step that the newest snapshot follows. Near entities' `latest` is from then, and input up to it has acted. */
  readonly snapshotStep: number;
  /** Since that snapshot arrived. */
  readonly sinceSnapshotMs: number;
}

type EntityNews<G extends Game> = {
  [Kind in keyof G['entities']]: { kind: Kind; entity: RemoteEntity<EntityStateOf<G, Kind>> };
}[keyof G['entities']];

export interface Happenings<G extends Game> extends BaseHappenings<G> {
  /** An entity has come into view. */
  enter: EntityNews<G>;
  /** An entity has left view or been removed, or the client has closed. */
  exit: EntityNews<G>;
  /** The newest predicted state, before the host's arrived and after the replay. */
  correction: { before: Readonly<StateOf<G>>; after: Readonly<StateOf<G>> };
}

export interface RoomClient<G extends Game = Game> extends BaseClient<G, Happenings<G>> {
  /** True while online but cut off: nothing has arrived for a second, and prediction has stopped. */
  readonly stalled: boolean;
  /** The player's own state to draw, as of the last `update`. The object is reused. */
  readonly state: Readonly<StateOf<G>>;
  /** The player's own state after the newest predicted step, with no smoothing. */
  readonly predicted: Readonly<StateOf<G>>;
  readonly entities: {
    readonly [Kind in keyof G['entities']]: ReadonlyMap<number, RemoteEntity<EntityStateOf<G, Kind>>>;
  };
  readonly stats: NetStats;
  /** All zero until the first welcome. */
  readonly time: RoomTime;
  /**
   * Call once a frame, before drawing. It calls `readInput` once for each step that is due, which may be none,
   * so keep a press until it has been read. Fields that are left out are neutral.
   * With null it only follows the others: no input is sent, so the host freezes the player.
   */
  update(readInput?: ((step: number) => Partial<InputOf<G>>) | null): void;
}
