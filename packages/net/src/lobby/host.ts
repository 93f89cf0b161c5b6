import { type Clock, type Random, secureRandom, systemClock } from '../clock.ts';
import type { Link } from '../link/link.ts';
import { DEFAULT_HOST_SETTINGS, type HostSettings } from '../session/host-settings.ts';
import { type Compress, compressInPlace } from '../session/welcome.ts';
import { withDefaults } from '../settings.ts';
import { Lobby } from './lobby.ts';
import { guardMonitor, type HostMonitor } from './monitor.ts';
import type { RoomType } from './room-type.ts';
import { TokenBook } from './token-book.ts';

export interface HostOptions extends Partial<HostSettings> {
  /** One for each game that this host runs. */
  rooms: readonly RoomType[];
  /** Hears whatever game code throws. Default: `console.error`. */
  onError?(error: unknown): void;
  /** Packs each welcome. Default: at once, in JavaScript. In Node, pass `zlibCompress`. */
  compress?: Compress;
  monitor?: HostMonitor;
  clock?: Clock;
  random?: Random;
}

export interface RoomSummary {
  /** The game's name. */
  readonly type: string;
  readonly name: string;
  /** Slots in use, held ones included. */
  readonly players: number;
}

export interface Host {
  readonly rooms: readonly RoomSummary[];
  /** Takes over a new connection. */
  accept(link: Link): void;
  /** Ends the rooms of that name. Their clients are told `message`, and keep trying to reconnect. */
  closeRoom(name: string, message: string): void;
  /** Ends every room and timer. Clients are told, and keep trying to reconnect. */
  close(): void;
}

/** Runs rooms for the links that it is given. A room opens with its first player and closes after its last. */
export function createHost(options: HostOptions): Host {
  const names = options.rooms.map((type) => type.schema.game.name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined) throw new RangeError(`Two room types are for a game named "${repeated}". Rename one.`);

  const onError = options.onError ?? ((error) => console.error(error));
  const lobby = new Lobby(options.rooms, {
    clock: options.clock ?? systemClock,
    random: options.random ?? secureRandom,
    settings: withDefaults(DEFAULT_HOST_SETTINGS, options),
    tokens: new TokenBook(),
    compress: options.compress ?? compressInPlace,
    monitor: guardMonitor(options.monitor ?? {}, onError),
    onError,
  });
  return {
    get rooms() {
      return [...lobby.rooms].map(({ schema, name, sessions }) => ({
        type: schema.game.name,
        name,
        players: sessions.size,
      }));
    },
    accept: (link) => lobby.accept(link),
    closeRoom: (name, message) => lobby.closeRoom(name, message),
    close: () => lobby.close(),
  };
}
