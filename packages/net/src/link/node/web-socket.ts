import { WebSocket } from 'ws';
import { PART_BYTES } from '../../session/channel.ts';
import type { Connect } from '../link.ts';
import { SocketLink } from '../socket-link.ts';

/** Channels split what is larger than a part, so the socket can refuse far larger messages before reading them. */
export const SOCKET_OPTIONS = {
  perMessageDeflate: false,
  maxPayload: 8 * PART_BYTES,
  /** A message may come in pieces, but not in so many that they cost more than it does. */
  maxFragments: 64,
  maxBufferedChunks: 2048,
  /** How long a closing socket waits for a peer that may be gone. */
  closeTimeout: 2000,
};

/** Connects over a WebSocket. `url` may begin with `http` or `ws`. */
export function webSocket(url: string | URL): Connect {
  const address = new URL(url);
  address.hash = '';
  return () => new SocketLink(new WebSocket(address, SOCKET_OPTIONS));
}
