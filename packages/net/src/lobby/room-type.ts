import type { Schema } from '../schema.ts';
import type { Session } from '../session/session.ts';
import type { AnyValues } from '../wire/field.ts';
import type { OpenRoom } from './open-room.ts';

/** A game's rooms, ready to be given to `createHost`. */
export interface RoomType {
  /** Slots in one room, held ones included. */
  readonly maxPlayers: number;
  /** @internal */
  readonly schema: Schema;
  /** @internal */
  open(room: OpenRoom): RoomDriver | Promise<RoomDriver>;
}

/** What one kind of room adds to the sessions that all rooms share. It calls `room.flush` at its own rate. */
export interface RoomDriver {
  /** Sent to each client in its welcome. */
  readonly setup: Uint8Array;
  /** May throw a Refusal. */
  join(session: Session): void;
  resume(session: Session): void;
  drop(session: Session): void;
  leave(session: Session): void;
  /** May throw a WireError, and calls no game code. */
  input(session: Session, payload: Uint8Array): void;
  chat(session: Session, text: string): void;
  request(session: Session, name: string, ask: AnyValues): unknown;
  /** This tick's state message, valid until the next call, or null to skip one. */
  snapshot(session: Session): Uint8Array | null;
  dispose(): void;
}
