import type { CorrectionTuning } from '../../correction/tuning.ts';
import type { Game } from '../../game.ts';
import type { BaseRoomOptions } from '../../lobby/base-api.ts';
import type { RoomType } from '../../lobby/room-type.ts';
import { Schema } from '../../schema.ts';
import { withDefaults } from '../../settings.ts';
import { isThenable } from '../../thenable.ts';
import { checkSetup, type OwnedSettings } from '../settings.ts';
import { Relay } from './relay.ts';
import type { OwnedRoom, OwnedRoomRules } from './room-api.ts';
import { TableRoom } from './table-room.ts';

export interface OwnedRoomOptions<G extends Game> extends BaseRoomOptions<G>, Partial<OwnedSettings> {
  /** The ids of the entities that every client makes for itself, and registers. Default: none. */
  scene?: readonly string[];
  /** Replaces parts of `DEFAULT_CORRECTION_TUNING`, for every client. */
  tuning?: Partial<CorrectionTuning>;
  /** Slots in one room, held ones included. Default 16. */
  maxPlayers?: number;
  /** Called as each room opens. Players wait for a promise, and a Refusal turns them away. */
  create?(room: OwnedRoom<G>): OwnedRoomRules<G> | Promise<OwnedRoomRules<G>>;
}

/** Rooms in which each entity's owner simulates it and the others correct a replica. The host says who owns what. */
export function ownedRoom<G extends Game>(game: G, options: OwnedRoomOptions<G> = {}): RoomType {
  const setup = checkSetup(options);
  // The schema is made from the same declaration as the types, so inside the library the types can be dropped.
  const untyped = options as unknown as OwnedRoomOptions<Game>;
  return {
    schema: new Schema(game, 'owned'),
    maxPlayers: withDefaults({ maxPlayers: 16 }, options).maxPlayers,
    admit: untyped.admit,
    open(base) {
      const room = new TableRoom(base, setup);
      const start = (rules: OwnedRoomRules) => new Relay(base, room, rules, setup);
      const rules = untyped.create?.(room) ?? {};
      return isThenable(rules) ? Promise.resolve(rules).then(start) : start(rules);
    },
  };
}
