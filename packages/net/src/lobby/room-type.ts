import type { Clock, Random } from '../clock.ts';
import type { Schema } from '../schema.ts';
import type { CloseReason } from '../session/close-reason.ts';
import type { HostCollection } from '../session/collection.ts';
import type { Session } from '../session/session.ts';
import type { AnyValues } from '../wire/field.ts';
import type { HostMonitor } from './monitor.ts';

/** A game's rooms, ready to be given to `createHost`. */
export interface RoomType {
  /** Slots in one room, held ones included. */
  readonly maxPlayers: number;
  /** @internal */
  readonly schema: Schema;
  /** @internal */
  readonly admit?: (newcomer: { room: string | null; profile: AnyValues }) => unknown;
  /** @internal */
  open(room: RoomBase): RoomDriver | Promise<RoomDriver>;
}

/** What every kind of room is built on. */
export interface RoomBase {
  readonly name: string;
  readonly schema: Schema;
  readonly clock: Clock;
  readonly random: Random;
  readonly monitor: Required<HostMonitor>;
  readonly collections: readonly HostCollection[];
  readonly isClosed: boolean;
  /** True while players leave only because the host is closing, or closing this room. */
  readonly isShuttingDown: boolean;
  /** Runs game code. If it throws, this room ends and no other. */
  guard(action: () => void): void;
  /** A callback may be async. If its promise rejects, that counts as if it had thrown. */
  watch(result: unknown): void;
  /** Frees a player's slot. */
  remove(session: Session, reason: CloseReason): void;
  broadcast(type: number, payload: Uint8Array): void;
  /** Sends each client one frame with all that is due to it. */
  flush(): void;
}

/** What a room has for a newcomer. Matchmaking leads only to a `wanted` place; a join by name takes a `lesser` one too. */
export type Vacancy = 'wanted' | 'lesser' | 'none';

/** What one kind of room adds to the sessions that all rooms share. It calls `room.flush` at its own rate. */
export interface RoomDriver {
  /** Sent to each client in its welcome. */
  readonly setup: Uint8Array;
  /** True if it flushes at a steady rate, so that a welcome can be left for the next time. Default false. */
  readonly hasTick?: boolean;
  /** True when its state messages may be lost, reordered or repeated. Default false. */
  readonly toleratesLoss?: boolean;
  /** For a room whose slots are not all alike. Calls no game code. Default: `wanted`. */
  vacancyFor?(profile: AnyValues): Vacancy;
  /** May throw a Refusal. */
  join(session: Session): void;
  resume(session: Session): void;
  drop(session: Session): void;
  leave(session: Session): void;
  /** May throw a WireError, and calls no game code. */
  input(session: Session, payload: Uint8Array): void;
  /** The kind of room's own reliable messages. May throw a WireError, so it must guard any game code itself. */
  control?(session: Session, payload: Uint8Array): void;
  chat(session: Session, text: string): void;
  packet(session: Session, bytes: Uint8Array): void;
  request(session: Session, name: string, ask: AnyValues): unknown;
  /** For a room with no tick: a request has come, and its reply may be due without `request` having been called. */
  requested?(): void;
  /** This tick's state message, valid until the next call, or null to skip one. */
  snapshot(session: Session): Uint8Array | null;
  dispose(): void;
}
