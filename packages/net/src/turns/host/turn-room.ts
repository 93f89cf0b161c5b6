import type { Random } from '../../clock.ts';
import type { BaseRoomOptions } from '../../lobby/base-api.ts';
import type { RoomType } from '../../lobby/room-type.ts';
import { isThenable } from '../../thenable.ts';
import type { Values } from '../../wire/field.ts';
import type { TurnGame } from '../game.ts';
import { type Introduction, turnSchema } from '../wire.ts';
import { Parlour } from './parlour.ts';
import type { TurnRoom, TurnRoomRules, TurnRules } from './room-api.ts';
import { checkSettings, type TurnSettings } from './settings.ts';
import { type House, TurnDriver } from './turn-driver.ts';

const NEEDED_RULES = ['setup', 'whoseTurn', 'validate', 'reduce', 'view'] as const;

export interface TurnRoomOptions<G extends TurnGame, State>
  extends TurnRules<G, State>,
    BaseRoomOptions<G>,
    Partial<TurnSettings> {
  /** A newcomer's badge. A Refusal turns them away. Default: the profile's fields of the same names. */
  badge?(profile: Values<G['profile']>): Values<G['badge']>;
  /** The rules' source of chance. Default: the host's, which cannot be guessed unless you replace it. */
  random?: Random;
  /** Called as each room opens, for chat, requests and results. Players wait for a promise; a Refusal turns them away. */
  create?(room: TurnRoom<G>): TurnRoomRules<G, State> | Promise<TurnRoomRules<G, State>>;
}

/** Rooms in which the host checks one action at a time, and sends each client only its own view of the state. */
export function turnRoom<G extends TurnGame, State>(game: G, options: TurnRoomOptions<G, State>): RoomType {
  const missing = NEEDED_RULES.find((rule) => typeof options[rule] !== 'function');
  if (missing) throw new TypeError(`A turn-based room needs the rule \`${missing}\`.`);
  // The schema is made from the same declaration as the types, so inside the library the types can be dropped.
  const untyped = options as unknown as TurnRoomOptions<TurnGame, unknown>;
  const { admit, random, badge = (profile) => profile } = untyped;
  const settings = checkSettings(options);
  const house: House = { game, rules: untyped, settings, random, badge };
  return {
    schema: turnSchema(game),
    maxPlayers: settings.maxSeats + settings.maxSpectators,
    admit: admit && (({ room, profile }) => admit({ room, profile: (profile as Introduction).profile })),
    open(base) {
      const parlour = new Parlour(base);
      const start = (roomRules: TurnRoomRules) => new TurnDriver(base, parlour, roomRules, house);
      const roomRules = untyped.create?.(parlour) ?? {};
      return isThenable(roomRules) ? Promise.resolve(roomRules).then(start) : start(roomRules);
    },
  };
}
