/** What a game's client code sees of every kind of room. */
import type { Cancel } from '../clock.ts';
import type { AskOf, Game, ReplyOf } from '../game.ts';
import type { Values } from '../wire/field.ts';
import type { ConnectionStatus, SessionOptions } from './client-session.ts';
import type { CloseReason } from './close-reason.ts';

export interface BaseJoinOptions<G extends Game> extends SessionOptions {
  /** Fields that are left out have their neutral value. A function is asked at each attempt, as for a login that expires. */
  profile?: Partial<Values<G['profile']>> | (() => Partial<Values<G['profile']>>);
}

export interface LinkStats {
  readonly roundTripMs: number;
  /** Payload bytes since the client was made. */
  readonly bytesIn: number;
  readonly bytesOut: number;
}

export interface BaseHappenings<G extends Game> {
  status: ConnectionStatus;
  /** A connection, or an attempt at one, has ended. `status` says whether the client tries again. */
  disconnect: CloseReason;
  /** A collection's entry has been set or deleted. */
  change: { collection: keyof G['collections']; key: string };
  /** `from` is a player's id. */
  chat: { from: number | null; text: string };
  /** From `room.sendPacket`. Those that arrive are in order. */
  packet: { from: number | null; bytes: Uint8Array };
}

export interface BaseClient<G extends Game, Happenings> {
  readonly status: ConnectionStatus;
  /** Why the last connection ended. Null while online. */
  readonly closeReason: CloseReason | null;
  /** Resumes this player when passed as the `token` of a join. Keep it secret. */
  readonly token: string;
  /** Null until the first welcome. Both can change when the client has to join afresh. */
  readonly room: string | null;
  readonly playerId: number | null;
  readonly collections: {
    readonly [Name in keyof G['collections']]: ReadonlyMap<string, Readonly<Values<G['collections'][Name]>>>;
  };
  on<Name extends keyof Happenings>(name: Name, listener: (detail: Happenings[Name]) => void): Cancel;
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
