import type { Game } from '../../game.ts';
import type { BaseRoomOptions } from '../../lobby/base-api.ts';
import type { RoomType } from '../../lobby/room-type.ts';
import { Schema } from '../../schema.ts';
import { withDefaults } from '../../settings.ts';
import { isThenable } from '../../thenable.ts';
import { kindsOf } from '../snapshot/kind.ts';
import { DEFAULT_TIMING, Timing, type TimingOptions } from '../timing.ts';
import { GameRoom } from './game-room.ts';
import type { Room, RoomRules } from './room-api.ts';
import { Simulation } from './simulation.ts';
import { Stage } from './stage.ts';

export interface SimulatedRoomOptions<G extends Game> extends BaseRoomOptions<G>, Partial<TimingOptions> {
  /** Slots in one room, held ones included. Default 200. */
  maxPlayers?: number;
  /** An entity leaves view, or the full rate, this share of the radius further out than it enters. Default 0.1. */
  hysteresis?: number;
  /** Called as each room opens. Players wait for a promise, and a Refusal turns them away. */
  create(room: Room<G>): RoomRules<G> | Promise<RoomRules<G>>;
}

/** Rooms in which the host simulates, and clients send input, predict themselves and interpolate the rest. */
export function simulatedRoom<G extends Game>(game: G, options: SimulatedRoomOptions<G>): RoomType {
  const schema = new Schema(game);
  const kinds = kindsOf(schema);
  const timing = new Timing(withDefaults(DEFAULT_TIMING, options));
  const { maxPlayers, hysteresis } = withDefaults({ maxPlayers: 200, hysteresis: 0.1 }, options);
  // The schema is made from the same declaration as the types, so inside the library the types can be dropped.
  const untyped = options as unknown as SimulatedRoomOptions<Game>;
  return {
    schema,
    maxPlayers,
    admit: untyped.admit,
    open(base) {
      const room = new GameRoom(base, new Stage(kinds, hysteresis));
      const start = (rules: RoomRules) => new Simulation(base, room, rules, timing);
      const rules = untyped.create(room);
      return isThenable(rules) ? Promise.resolve(rules).then(start) : start(rules);
    },
  };
}
