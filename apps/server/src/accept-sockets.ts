/** Takes players' sockets, and those of browsers that host and their guests. */
import type { IncomingMessage, Server } from 'node:http';
import type { Host } from '@wingyard/net';
import { acceptPairing, acceptWebSockets } from '@wingyard/net/node';
import { allowsOrigin, type Exposure } from './http/access.ts';
import type { ClientAddresses } from './http/client-addresses.ts';
import { PAIRING_PATH, SOCKET_PATH } from './routes.ts';
import { parseIceServers } from './settings/ice-servers.ts';
import type { Settings } from './settings/settings.ts';
import type { Metrics } from './watch/metrics.ts';

interface SocketParts {
  host: Host;
  settings: Settings;
  exposure: Exposure;
  addresses: ClientAddresses;
  metrics: Metrics;
}

export interface Sockets {
  /** Ends every pairing. Its browsers then dial again. */
  restartPairing(): void;
  close(): void;
}

export function acceptSockets(server: Server, { host, settings, exposure, addresses, metrics }: SocketParts): Sockets {
  const { maxPerAddress, browserHosting, browserRelay, iceServers } = settings;
  const door = {
    maxPerAddress,
    allowOrigin: (origin: string, request: IncomingMessage) => allowsOrigin(exposure, origin, request.headers.host),
    addressOf: (request: IncomingMessage) => addresses.of(request),
    onRefusal: (why: string) => metrics.refused('socket', why),
  };
  const pairingOptions = {
    path: PAIRING_PATH,
    relay: browserRelay,
    iceServers: iceServers ? parseIceServers(iceServers) : [],
  };
  const startPairing = () => (browserHosting ? acceptPairing(server, { ...door, ...pairingOptions }) : null);
  const players = acceptWebSockets(server, host, { ...door, path: SOCKET_PATH });
  let pairing = startPairing();
  return {
    restartPairing() {
      if (!pairing) return;
      pairing.close();
      pairing = startPairing();
    },
    close() {
      players.close();
      pairing?.close();
      pairing = null;
    },
  };
}
