import type { HostCollection } from '../session/collection.ts';
import { chatLine, withPrefix } from '../session/messages.ts';
import { checkPacketToSend } from '../session/packet-gate.ts';
import { encode } from '../wire/compound-fields.ts';
import type { AnyValues } from '../wire/field.ts';
import { MessageType } from '../wire/message-type.ts';
import type { RoomBase } from './room-type.ts';
import { encodeEvent, type SessionPlayer } from './session-player.ts';

interface Address {
  from?: { readonly id: number };
  to?: Iterable<{ readonly id: number }>;
}

/** A room as a game's rules see it. Each kind of room extends it. */
export class PlayersRoom<P extends SessionPlayer> {
  readonly name: string;
  readonly players = new Map<number, P>();
  readonly collections: Record<string, HostCollection>;
  protected readonly base: RoomBase;

  constructor(base: RoomBase) {
    this.base = base;
    this.name = base.name;
    this.collections = Object.fromEntries(
      base.schema.collections.all.map(({ name, index }) => [name, base.collections[index] as HostCollection]),
    );
  }

  get isShuttingDown(): boolean {
    return this.base.isShuttingDown;
  }

  broadcast(event: string, data: AnyValues): void {
    this.base.broadcast(MessageType.event, encodeEvent(this.base.schema, event, data));
  }

  say(text: string, { from, to = this.players.values() }: Address = {}): void {
    const payload = encode(chatLine, { from: from?.id ?? null, text });
    for (const { id } of to) this.players.get(id)?.session.queue(MessageType.chat, payload);
  }

  sendPacket(bytes: Uint8Array, { from, to = this.players.values() }: Address = {}): void {
    checkPacketToSend(bytes);
    const payload = withPrefix(from?.id ?? 0, bytes);
    for (const { id } of to) this.players.get(id)?.session.offerPacket(payload);
  }
}
