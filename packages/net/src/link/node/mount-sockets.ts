/** Takes the WebSockets that reach one path of an HTTP server, from allowed pages and within a limit for each address. */
import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import type { CloseReason } from '../../session/close-reason.ts';
import { withDefaults } from '../../settings.ts';
import type { Link } from '../link.ts';
import { ServerLink } from './server-link.ts';
import { SOCKET_OPTIONS } from './web-socket.ts';

export interface MountOptions {
  /** Default `/socket` for a host, and `/pair` for pairing. */
  path?: string;
  /**
   * Decides which pages may connect. Default: those served from the host that the request names.
   * Programs other than browsers send no origin, and are let in without asking.
   */
  allowOrigin?(origin: string, request: IncomingMessage): boolean;
  /** Open connections from one address. Default 100. */
  maxPerAddress?: number;
  /** Who a request counts against. Behind a proxy that you trust, read its header. Default: the socket's address. */
  addressOf?(request: IncomingMessage): string;
  /** Hears of each socket that is turned away: for its origin, or because its address is at the limit. */
  onRefusal?(why: 'origin' | 'crowded'): void;
}

interface Taker {
  readonly defaultPath: string;
  accept(link: Link): void;
  refuse(link: Link, reason: CloseReason): void;
}

/** The path of each listener made here, by which they know a request that none of them will answer. */
const mountedPaths = new WeakMap<object, string>();

/** `close` stops taking sockets, and leaves the open ones. */
export function mountSockets(server: Server, taker: Taker, options: MountOptions): { close(): void } {
  const { path = taker.defaultPath, allowOrigin = isSameHost, addressOf = socketAddress } = options;
  const { maxPerAddress } = withDefaults({ maxPerAddress: 100 }, options);
  const sockets = new WebSocketServer({ ...SOCKET_OPTIONS, noServer: true, clientTracking: false });
  const openByAddress = new Map<string, number>();

  function count(address: string, change: number): void {
    const open = (openByAddress.get(address) ?? 0) + change;
    if (open > 0) openByAddress.set(address, open);
    else openByAddress.delete(address);
  }

  function admit(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const address = addressOf(request);
    sockets.handleUpgrade(request, socket, head, (webSocket) => {
      const link = new ServerLink(webSocket, socket);
      if ((openByAddress.get(address) ?? 0) >= maxPerAddress) {
        // A page cannot read why an upgrade failed, so this refusal travels inside the socket.
        const message = `This address has reached the limit of ${maxPerAddress} connections.`;
        taker.refuse(link, { code: 'crowded', message });
        options.onRefusal?.('crowded');
        return;
      }
      count(address, 1);
      webSocket.once('close', () => count(address, -1));
      taker.accept(link);
    });
  }

  /** A check that throws, as `new URL` does on the origin `null`, has not said yes. */
  function isAllowed(origin: string, request: IncomingMessage): boolean {
    try {
      return allowOrigin(origin, request) === true;
    } catch {
      return false;
    }
  }

  function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const { origin } = request.headers;
    const askedPath = request.url?.split('?')[0];
    if (askedPath !== path) {
      const listeners = server.listeners('upgrade');
      const isUnwanted = listeners.every((other) => mountedPaths.has(other) && mountedPaths.get(other) !== askedPath);
      if (isUnwanted && listeners[0] === upgrade) refuseUpgrade(socket, '404 Not Found', 'There is no socket here.');
    } else if (origin !== undefined && !isAllowed(origin, request)) {
      refuseUpgrade(socket, '403 Forbidden', 'Pages from this origin may not connect.');
      options.onRefusal?.('origin');
    } else {
      admit(request, socket, head);
    }
  }

  mountedPaths.set(upgrade, path);
  server.on('upgrade', upgrade);
  return { close: () => void server.off('upgrade', upgrade) };
}

function socketAddress(request: IncomingMessage): string {
  return request.socket.remoteAddress ?? '';
}

function isSameHost(origin: string, request: IncomingMessage): boolean {
  return URL.canParse(origin) && new URL(origin).host === request.headers.host?.toLowerCase();
}

function refuseUpgrade(socket: Duplex, status: string, message: string): void {
  const head = `HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Type: text/plain\r\n`;
  socket.on('error', () => socket.destroy());
  socket.end(`${head}Content-Length: ${message.length}\r\n\r\n${message}`, () => socket.destroy());
}
