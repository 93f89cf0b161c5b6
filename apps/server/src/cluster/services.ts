/** What runs on one node at a time, and which of those a request is for. */
import type { IncomingMessage } from 'node:http';
import type { Worlds } from '@wingyard/game';
import type { Host } from '@wingyard/net';
import { MAIN_WORLD, PAIRING_PATH, SOCKET_PATH } from '../routes.ts';
import { asKey } from '../store/tables.ts';
import type { Service } from './cluster.ts';
import { MOVED } from './fence.ts';

export function worldService(world: string, worlds: Worlds, host: Host): Service {
  return {
    name: `world:${asKey(world)}`,
    exists: async () => (await worlds.list()).includes(world),
    isInUse: () => worlds.isOpen(world),
    players: () => playersIn(host, world),
    evict() {
      worlds.forget(world);
      host.closeRoom(world, MOVED);
    },
  };
}

/** Browsers that host and their guests must all meet on one node. `restart` sends them off to find the next. */
export function pairingService(restart: () => void): Service {
  return { name: 'pairing', exists: async () => true, isInUse: () => true, players: () => 0, evict: restart };
}

export function playersIn(host: Host, world: string): number {
  return host.rooms.find(({ name }) => name === world)?.players ?? 0;
}

export type Destination = { world: string } | 'pairing' | null;

/** Null for what any node can answer, and for an address that makes no sense. */
export function destinationOf({ url = '' }: Pick<IncomingMessage, 'url'>, isSocket: boolean): Destination {
  try {
    const { pathname, searchParams } = new URL(url, 'http://node');
    if (isSocket && pathname === PAIRING_PATH) return 'pairing';
    if (isSocket) return pathname === SOCKET_PATH ? { world: searchParams.get('world') ?? MAIN_WORLD } : null;
    const [, api, worlds, world] = pathname.split('/').map(decodeURIComponent);
    return api === 'api' && worlds === 'worlds' && world ? { world } : null;
  } catch {
    return null;
  }
}
