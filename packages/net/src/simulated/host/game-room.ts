import { PlayersRoom } from '../../lobby/players-room.ts';
import type { RoomBase } from '../../lobby/room-type.ts';
import type { AnyValues } from '../../wire/field.ts';
import type { Entity } from './host-entity.ts';
import type { HostPlayer } from './host-player.ts';
import type { Room } from './room-api.ts';
import type { Stage } from './stage.ts';

/** The room that a game's rules act on. */
export class GameRoom extends PlayersRoom<HostPlayer> implements Room {
  readonly stage: Stage;
  step = 0;

  constructor(base: RoomBase, stage: Stage) {
    super(base);
    this.stage = stage;
  }

  spawn(kind: string, state: AnyValues = {}): Entity {
    return this.stage.spawn(this.base.schema.entities.named(kind).index, state);
  }
}
