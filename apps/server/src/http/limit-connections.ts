/** Keeps one address from taking all of the port's connections, with ones that never become a request or a socket. */
import type { Server, Socket } from 'node:net';
import { trustIn } from '../settings/trusted-proxies.ts';

/** A browser opens up to six for a page, beside its socket. */
const CONNECTIONS_A_SOCKET = 10;
const LEAST_LIMIT = 1000;

export function connectionLimitFor(socketsPerAddress: number): number {
  return Math.max(LEAST_LIMIT, CONNECTIONS_A_SOCKET * socketsPerAddress);
}

/** A trusted proxy speaks for many, and has no limit. */
export function limitConnections(
  server: Server,
  { limit, trustProxy = '', onRefusal }: { limit: number; trustProxy?: string; onRefusal(): void },
): void {
  const isProxy = trustIn(trustProxy);
  const openByAddress = new Map<string, number>();

  function count(address: string, change: number): number {
    const open = (openByAddress.get(address) ?? 0) + change;
    if (open > 0) openByAddress.set(address, open);
    else openByAddress.delete(address);
    return open;
  }

  server.on('connection', (socket: Socket) => {
    const address = socket.remoteAddress;
    if (!address || isProxy(address, 0)) return;
    socket.once('close', () => count(address, -1));
    if (count(address, 1) <= limit) return;
    socket.destroy();
    onRefusal();
  });
}
