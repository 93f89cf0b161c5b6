import type { RoomBase } from '../../lobby/room-type.ts';
import type { HostCollection } from '../../session/collection.ts';
import { chatLine, withPrefix } from '../../session/messages.ts';
import { checkPacketToSend } from '../../session/packet-gate.ts';
import { encode } from '../../wire/compound-fields.ts';
import type { AnyValues } from '../../wire/field.ts';
import { MessageType } from '../../wire/message-type.ts';
import type { Entity } from './host-entity.ts';
import { encodeEvent, type HostPlayer } from './host-player.ts';
import type { Player, Room } from './room-api.ts';
import type { Stage } from './stage.ts';

interface Address {
  from?: Player;
  to?: Iterable<Player>;
}

/** The room that a game's rules act on. */
export class GameRoom implements Room {
  readonly name: string;
  readonly stage: Stage;
  readonly players = new Map<number, HostPlayer>();
  readonly collections: Record<string, HostCollection>;
  step = 0;
  private readonly base: RoomBase;

  constructor(base: RoomBase, stage: Stage) {
    this.base = base;
    this.stage = stage;
    this.name = base.name;
    this.collections = Object.fromEntries(
      base.schema.collections.all.map(({ name, index }) => [name, base.collections[index] as HostCollection]),
    );
  }

  spawn(kind: string, state: AnyValues = {}): Entity {
    return this.stage.spawn(this.base.schema.entities.named(kind).index, state);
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
