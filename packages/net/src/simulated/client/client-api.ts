/** What a game's client code sees of a simulated room. */
import type { Cancel } from '../../clock.ts';
import type { AskOf, EntityStateOf, Game, InputOf, ReplyOf, StateOf } from '../../game.ts';
import type { ConnectionStatus, SessionOptions } from '../../session/client-session.ts';
import type { CloseReason } from '../../session/close-reason.ts';
import type { Values } from '../../wire/field.ts';
import type { Step } from '../step.ts';
import type { RemoteEntity } from './replica-entity.ts';
import type { SmoothingOptions } from './smoothing.ts';

export interface JoinOptions<G extends Game> extends SessionOptions, Partial<SmoothingOptions> {
  /** Fields that are left out have their neutral value. A function is asked at each attempt, as for a login that expires. */
  profile?: Partial<Values<G['profile']>> | (() => Partial<Values<G['profile']>>);
  /** The host's `move`, to predict with. Without it the client only sends input, which suits a bot. */
  move?(state: StateOf<G>, input: Readonly<InputOf<G>>, step: Step): StateOf<G>;
}

export interface NetStats {
  readonly roundTripMs: number;
  /** Payload bytes since the client was made. */
  readonly bytesIn: number;
  readonly bytesOut: number;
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

export interface Happenings<G extends Game> {
  status: ConnectionStatus;
  /** An entity has come into view. */
  enter: EntityNews<G>;
  /** An entity has left view or been removed, or the client has closed. */
  exit: EntityNews<G>;
  /** A collection's entry has been set or deleted. */
  change: { collection: keyof G['collections']; key: string };
  /** The newest predicted state, before the host's arrived and after the replay. */
  correction: { before: Readonly<StateOf<G>>; after: Readonly<StateOf<G>> };
  /** `from` is a player's id. */
  chat: { from: number | null; text: string };
  /** From `room.sendPacket`. Those that arrive are in order. */
  packet: { from: number | null; bytes: Uint8Array };
}

export interface RoomClient<G extends Game = Game> {
  readonly status: ConnectionStatus;
  /** Why the last connection ended. Null while online. */
  readonly closeReason: CloseReason | null;
  /** True while online but cut off: nothing has arrived for a second, and prediction has stopped. */
  readonly stalled: boolean;
  /** Resumes this player when passed to `joinRoom`. Keep it secret. */
  readonly token: string;
  /** Null until the first welcome. Both can change when the client has to join afresh. */
  readonly room: string | null;
  readonly playerId: number | null;
  /** The player's own state to draw, as of the last `update`. The object is reused. */
  readonly state: Readonly<StateOf<G>>;
  /** The player's own state after the newest predicted step, with no smoothing. */
  readonly predicted: Readonly<StateOf<G>>;
  readonly entities: {
    readonly [Kind in keyof G['entities']]: ReadonlyMap<number, RemoteEntity<EntityStateOf<G, Kind>>>;
  };
  readonly collections: {
    readonly [Name in keyof G['collections']]: ReadonlyMap<string, Readonly<Values<G['collections'][Name]>>>;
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
  on<Name extends keyof Happenings<G>>(name: Name, listener: (detail: Happenings<G>[Name]) => void): Cancel;
  onEvent<Name extends keyof G['events']>(name: Name, listener: (data: Values<G['events'][Name]>) => void): Cancel;
  /** Takes effect at most once, across reconnections. Rejects with a Refusal when the host turns it down. */
  request<Name extends keyof G['requests']>(name: Name, ask: AskOf<G, Name>): Promise<ReplyOf<G, Name>>;
  /** Sends a chat line of up to 2,000 characters. False, and nothing is sent, when offline or saying too much. */
  say(text: string): boolean;
  /** Sends up to 1,200 bytes, once. False, and it is dropped, when offline, congested or sending too much. */
  sendPacket(bytes: Uint8Array): boolean;
  /** Skips the wait before the next attempt to reconnect. */
  retryNow(): void;
  /** Frees the slot at once, and ends the client. */
  leave(): void;
}
