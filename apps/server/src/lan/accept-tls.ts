/** Lets one port speak both HTTPS and plain HTTP, told apart by a connection's first byte. */
import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { createSecureContext, TLSSocket } from 'node:tls';

const TLS_HANDSHAKE_BYTE = 0x16;

/** For connections that have sent nothing yet, or have not finished their handshake. */
export const GREETING_LIMITS = { waitMs: 10_000, connections: 1000 };

/** `close` ends the connections that the HTTP server has not yet been given. It ends the others itself. */
export function acceptTls(server: Server, pair: { key: string; cert: string }, limits = GREETING_LIMITS) {
  const secureContext = createSecureContext({ key: pair.key, cert: pair.cert });
  // The HTTP server stays the one that listens, because only then does it enforce its timeouts.
  const httpListeners = server.listeners('connection');
  const waiting = new Map<Socket, NodeJS.Timeout>();

  function stopWaiting(socket: Socket): void {
    clearTimeout(waiting.get(socket));
    waiting.delete(socket);
  }

  function drop(socket: Socket): void {
    stopWaiting(socket);
    socket.destroy();
  }

  function speakHttp(socket: Socket, stream: Socket): void {
    stopWaiting(socket);
    for (const listener of httpListeners) listener.call(server, stream);
    stream.resume();
  }

  function shakeHands(socket: Socket): void {
    const secure = new TLSSocket(socket, { isServer: true, secureContext });
    const giveUp = () => secure.destroy();
    // Routine: a browser breaks off the handshake until its user accepts the certificate.
    secure.on('error', giveUp).on('end', giveUp);
    secure.once('secure', () => speakHttp(socket, secure.off('end', giveUp)));
  }

  function greet(socket: Socket): void {
    // The oldest goes, so that silent connections cannot keep a real one out.
    const [oldest] = waiting.keys();
    if (oldest && waiting.size >= limits.connections) drop(oldest);
    const giveUp = () => drop(socket);
    waiting.set(socket, setTimeout(giveUp, limits.waitMs));
    socket.on('error', giveUp).on('end', giveUp).on('close', giveUp);
    socket.once('data', (first: Buffer) => {
      socket.off('end', giveUp).pause().unshift(first);
      if (first[0] === TLS_HANDSHAKE_BYTE) shakeHands(socket);
      else speakHttp(socket, socket);
    });
  }

  server.removeAllListeners('connection').on('connection', greet);
  return {
    close(): void {
      for (const socket of waiting.keys()) drop(socket);
    },
  };
}
