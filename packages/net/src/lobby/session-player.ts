import type { Schema } from '../schema.ts';
import { withPrefix } from '../session/messages.ts';
import type { Session } from '../session/session.ts';
import { encode } from '../wire/compound-fields.ts';
import type { AnyValues } from '../wire/field.ts';
import { MessageType } from '../wire/message-type.ts';
import type { BasePlayer } from './base-api.ts';
import type { RoomBase } from './room-type.ts';

export function encodeEvent(schema: Schema, event: PropertyKey, data: AnyValues): Uint8Array {
  const { index, record } = schema.events.named(event);
  return withPrefix(index, encode(record, data));
}

/** A session as a game's rules see it. Each kind of room extends it. */
export class SessionPlayer implements BasePlayer {
  readonly session: Session;
  protected readonly room: RoomBase;

  constructor(room: RoomBase, session: Session) {
    this.room = room;
    this.session = session;
  }

  get id(): number {
    return this.session.id;
  }

  get profile(): AnyValues {
    return this.session.profile;
  }

  get status(): 'online' | 'dropped' {
    return this.session.peer ? 'online' : 'dropped';
  }

  send(event: PropertyKey, data: AnyValues): void {
    this.session.queue(MessageType.event, encodeEvent(this.room.schema, event, data));
  }

  kick(message: string, code: 'kicked' | 'banned' = 'kicked'): void {
    this.room.remove(this.session, { code, message });
  }
}
