import { PlayersRoom } from '../../lobby/players-room.ts';
import type { RoomBase } from '../../lobby/room-type.ts';
import type { AnyValues } from '../../wire/field.ts';
import { encodeOrigin } from '../origin.ts';
import type { Setup } from '../settings.ts';
import { Handover } from './handover.ts';
import type { OwnedPlayer, OwnedRoom } from './room-api.ts';
import { type Member, Table, type TableEntity } from './table.ts';

/** The room that a game's rules act on. */
export class TableRoom extends PlayersRoom<Member> implements OwnedRoom {
  readonly table: Table;
  readonly handover: Handover;
  readonly entities: ReadonlyMap<string, TableEntity>;
  private readonly maxEntities: number;

  constructor(base: RoomBase, { settings, scene }: Setup) {
    super(base);
    this.table = new Table(base);
    this.handover = new Handover(this.table, this.players, settings);
    this.entities = this.table.byId;
    this.maxEntities = settings.maxEntities;
    for (const id of scene) this.table.add(id, null);
  }

  spawn(kind: string, data: AnyValues = {}): TableEntity | null {
    const origin = encodeOrigin(this.base.schema, kind, data);
    if (this.table.load >= this.maxEntities) return null;
    const entity = this.table.add(null, origin);
    this.handover.takeOver([entity]);
    return entity;
  }

  spawnCharacter(player: OwnedPlayer, kind: string, data: AnyValues = {}): TableEntity {
    const member = this.players.get(player.id);
    if (!member) throw new RangeError(`Player ${player.id} has left the room, and cannot have a character.`);
    return this.table.addCharacter(member, encodeOrigin(this.base.schema, kind, data));
  }
}
